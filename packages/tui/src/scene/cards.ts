import type { Card, CardsBlock } from '@parlor/core/scene';
import {
  ACCENT,
  beside,
  bold,
  centred,
  centredText,
  chunked,
  clickable,
  clipped,
  dim,
  fitted,
  framed,
  joined,
  middled,
  row,
  spread,
  styled,
  tinted,
  wrapped,
} from '../drawing/index.ts';
import type { Picture, Row } from '../drawing/index.ts';
import { ESSENTIAL, isMarked, toneLook, whenDue, wordsRow } from './context.ts';
import type { SceneContext, Version } from './context.ts';
import { WIDEST_TEXT } from './text.ts';

/** Cards with a story, of who wrote and who chose them, are told. Others are laid out to pick from. */
export function cardsVersions({ cards }: CardsBlock, context: SceneContext): Version[] {
  const hasStory = cards.some(({ authors, source, verdict }) => authors ?? source ?? verdict);
  const versions = hasStory ? storyVersions(cards, context) : choiceVersions(cards, context);
  return versions.map(({ worth, draw }) => ({
    worth,
    draw: (columns) => draw(Math.min(columns, WIDEST_TEXT)),
  }));
}

function choiceVersions(cards: readonly Card[], context: SceneContext): Version[] {
  // While the prompt shows the choices, a small scene need not.
  const isListed = cards.some((card) => context.chooser(card));
  const lines = (columns: number): Picture =>
    cards.flatMap((card) => whenDue(card.showAt, context.now, [choiceLine(card, columns)]));
  return [
    ...(isListed ? [] : [{ worth: ESSENTIAL, draw: lines }]),
    { worth: 45, draw: (columns) => choiceCards(cards, columns, 0, context) },
    { worth: 24, draw: (columns) => choiceCards(cards, columns, 1, context) },
  ];
}

function choiceLine({ text, isChosen }: Card, columns: number): Row {
  const line = isChosen ? styled({ colour: ACCENT, bold: true }, `▸ ${text}`) : `  ${text}`;
  return clipped(line, columns);
}

function choiceCards(
  cards: readonly Card[],
  columns: number,
  margin: number,
  context: SceneContext,
): Picture {
  const width = Math.floor(columns / 2);
  const rows = Math.max(...cards.map(({ text }) => wrapped(text, width - 4).length)) + 2 * margin;

  const drawn = cards.map((card) => {
    const isLit = card.isChosen === true || isMarked(card, context);
    const border = { isHeavy: isLit, look: isLit ? { colour: ACCENT } : toneLook(card.tone) };
    const face = middled(centredText(card.text, width - 4), rows);
    const title = shortcutOf(card, context);
    const picture = framed(face, { columns: width, rows: rows + 2 }, { ...border, title });
    return whenDue(card.showAt, context.now, picture).map((line) =>
      clickable(context.chooser(card), fitted(line, width)),
    );
  });
  return chunked(drawn, 2).flatMap((pair) => centred(beside(pair, 0), 2 * width));
}

function shortcutOf({ answer }: Card, { controls }: SceneContext): Row | undefined {
  if (!answer || !('choice' in answer)) return undefined;
  const shortcut = controls?.shortcuts[controls.offered.indexOf(answer.choice)];
  return shortcut === undefined ? undefined : tinted(ACCENT, shortcut);
}

/** Where not all fit, the last cards stay, as a reveal keeps its best for the end. */
function storyVersions(cards: readonly Card[], context: SceneContext): Version[] {
  function told(worth: number, draw: typeof storyCard, count = cards.length): Version {
    const picture = (card: Card, columns: number): Picture =>
      whenDue(card.showAt, context.now, draw(card, columns, context)).map((line) =>
        clickable(context.chooser(card), fitted(line, columns)),
      );
    return {
      worth,
      draw: (columns) => cards.slice(-count).flatMap((one) => picture(one, columns)),
    };
  }
  return [
    ...cards.map((_, index) => told(index === 0 ? ESSENTIAL : 80, storyLine, index + 1)),
    told(72, storyRows),
    told(44, storyCard),
  ];
}

function namesOf(seats: readonly number[], context: SceneContext): Row {
  return joined(
    seats.map((seat) => (seat === context.seat ? bold('you') : wordsRow({ seat }, context))),
    ', ',
  );
}

function sourceOf({ authors, source }: Card, context: SceneContext): Row {
  return authors ? row(dim('by '), namesOf(authors, context)) : dim(wordsRow(source, context));
}

function verdictOf({ verdict, chosenBy = [] }: Card, context: SceneContext): Row {
  return row(wordsRow(verdict, context), chosenBy.length > 0 && ' ', namesOf(chosenBy, context));
}

function quoted({ text, tone }: Card): Row {
  return styled({ bold: tone !== undefined }, `“${text}”`);
}

function bullet({ tone }: Card): Row {
  if (tone === 'good') return tinted('green', '✓ ');
  return tone === 'bad' ? tinted('red', '✗ ') : dim('✗ ');
}

function storyLine(card: Card, columns: number, context: SceneContext): Picture {
  const count = card.chosenBy?.length;
  const verdict = count ? row(' ', wordsRow(card.verdict, context), ` ${count}`) : null;
  const story = clipped(row(sourceOf(card, context), verdict), Math.floor(columns / 2));
  return [spread(row(bullet(card), quoted(card)), story, columns)];
}

function storyRows(card: Card, columns: number, context: SceneContext): Picture {
  const story = [sourceOf(card, context), verdictOf(card, context)].filter(({ length }) => length);
  return wrapped(row(bullet(card), joined([quoted(card), ...story], ' ')), columns, 2);
}

function storyCard(card: Card, columns: number, context: SceneContext): Picture {
  const text = wrapped(quoted(card), columns - 4);
  const [title, note] = [sourceOf(card, context), verdictOf(card, context)].map((words) =>
    words.length > 0 ? words : undefined,
  );
  const look = card.tone ? { colour: toneLook(card.tone).colour } : { dim: true };
  return framed(text, { columns, rows: text.length + 2 }, { title, note, look });
}
