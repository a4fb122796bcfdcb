// Rows of small things: tokens, and the steps of a track.
import { tokensOf } from '@parlor/core/scene';
import type { Token, TokensBlock, TrackBlock, TrackStep } from '@parlor/core/scene';
import {
  ACCENT,
  beside,
  bigText,
  BLANK,
  bold,
  button,
  centred,
  chunked,
  clickable,
  clipped,
  dim,
  filled,
  fitted,
  flowed,
  framed,
  hasBigLetters,
  joined,
  row,
  styled,
  tinted,
  widest,
  widthOf,
} from '../drawing/index.ts';
import type { Look, Picture, Row } from '../drawing/index.ts';
import { ESSENTIAL, isMarked, lookOf, wordsRow } from './context.ts';
import type { SceneContext, Version } from './context.ts';

const WIDEST_HISTORY = 24;

export function tokensVersions(block: TokensBlock, context: SceneContext): Version[] {
  const tokens = tokensOf(block);
  switch (block.kind) {
    case 'rolls':
      return rollVersions(tokens, context);
    case 'history':
      return [
        { worth: ESSENTIAL, draw: (columns) => history(tokens, columns, 1, context) },
        { worth: 27, draw: (columns) => history(tokens, columns, 3, context) },
      ];
    case 'notes':
      return [{ worth: ESSENTIAL, draw: (columns) => notes(tokens, columns, context) }];
    case 'buttons':
      return buttonVersions(tokens, context);
    case undefined: {
      const chips = tokens.map((token) => chip(token, context));
      return [{ worth: ESSENTIAL, draw: (columns) => flowed(chips, ' ', columns) }];
    }
  }
}

function chip(token: Token, context: SceneContext): Row {
  const look = {
    ...lookOf(token, context),
    inverse: token.isLit === true || isMarked(token, context),
  };
  return clickable(context.chooser(token), styled(look, `[${token.label}]`));
}

function rollVersions(tokens: readonly Token[], context: SceneContext): Version[] {
  // Where no die is marked as lit or not, all are.
  const lookFor = (token: Token): Look =>
    token.isLit === false ? { dim: true } : { colour: lookOf(token, context).colour };

  function faces(worth: number, face: (token: Token, look: Look) => Picture): Version {
    const drawn = (): Picture[] =>
      tokens.map((token) => {
        const picture = face(token, lookFor(token));
        const size = { columns: widest(picture) + 4, rows: picture.length + 2 };
        const die = framed(picture, size, { look: lookFor(token), isHeavy: token.isLit });
        return die.map((line) => clickable(context.chooser(token), line));
      });
    return { worth, draw: () => beside(drawn()) };
  }

  const large = ({ label }: Token, look: Look): Picture =>
    [BLANK, ...bigText(label, look, 'large'), BLANK].map((line) => fitted(line, 14, 'centre'));
  const chips = tokens.map((token) => chip(token, context));
  const isDrawable = tokens.every(({ label }) => hasBigLetters(label));
  return [
    { worth: ESSENTIAL, draw: (columns) => flowed(chips, ' ', columns) },
    faces(80, ({ label, isLit }, look) => [styled({ ...look, bold: isLit }, label)]),
    ...(isDrawable ? [faces(58, ({ label }, look) => bigText(label, look)), faces(15, large)] : []),
  ];
}

/** The latest first, as many as fit. */
function history(
  tokens: readonly Token[],
  columns: number,
  rows: number,
  context: SceneContext,
): Picture {
  const width = Math.max(3, widest(tokens.map(({ label }) => label))) + 1;
  const across = Math.max(1, Math.floor(Math.min(columns, WIDEST_HISTORY) / width));
  const latest = tokens
    .slice(-across * rows)
    .reverse()
    .map((token) => fitted(styled(lookOf(token, context), token.label), width));
  const lines = chunked(latest, across).map((line) => line.flat());
  return filled(lines, rows).map((line) => fitted(line, across * width));
}

function notes(tokens: readonly Token[], columns: number, context: SceneContext): Picture {
  const { struck, isStriking, strike } = context;
  const labels = tokens.map(({ label }) =>
    clickable(
      () => strike(label),
      struck.includes(label) ? dim(` ${'×'.padEnd(widthOf(label))} `) : bold(` ${label} `),
    ),
  );
  const lead = isStriking ? styled({ colour: ACCENT, inverse: true }, 'Which?') : dim('Notes ');
  return flowed([lead, ...labels], '', columns);
}

function buttonVersions(tokens: readonly Token[], context: SceneContext): Version[] {
  const buttons = tokens.map((token) =>
    button(token.label, context.chooser(token), token.isLit === true || isMarked(token, context)),
  );
  const small = { worth: ESSENTIAL, draw: (columns: number) => flowed(buttons, ' ', columns) };
  const [only] = tokens;
  // A lone button that can light up is a race to press, so it is as big as can be.
  if (tokens.length !== 1 || only?.isLit === undefined || !hasBigLetters(only.label))
    return [small];

  const look: Look = only.isLit ? { colour: 'green' } : { dim: true };
  const letters = bigText(only.label, look);
  const face = [...letters, ...centred(buttons, widest(letters))];
  const size = { columns: widest(letters) + 4, rows: face.length + 2 };
  const box = framed(face, size, { look, isHeavy: only.isLit });
  return [
    small,
    { worth: 12, draw: () => box.map((line) => clickable(context.chooser(only), line)) },
  ];
}

export function trackVersions(
  { title, steps, place }: TrackBlock,
  context: SceneContext,
): Version[] {
  const name = wordsRow(title, context);
  const marks = steps.map((step) => stepRow(step, context));
  const hasLabels = steps.some(({ label }) => label !== undefined);

  function oneRow(columns: number): Picture {
    const all = joined(marks, hasLabels ? ' ' : '');
    if (name.length === 0) return flowed(marks, ' ', columns);
    const parts = [clipped(name, Math.max(4, columns - widthOf(all) - 1)), all];
    return [joined(place === 'right' ? parts.toReversed() : parts, ' ')];
  }
  function twoRows(columns: number): Picture {
    const lines = [clipped(name, columns), ...flowed(marks, ' ', columns)];
    const alignment = ({ left: 'right', right: 'left', under: 'centre' } as const)[
      place ?? 'under'
    ];
    return lines.map((line) => fitted(line, widest(lines), alignment));
  }
  const tight = { worth: ESSENTIAL, draw: oneRow };
  return name.length === 0 ? [tight] : [tight, { worth: 74, draw: twoRows }];
}

function stepRow(step: TrackStep, context: SceneContext): Row {
  const { state, label } = step;
  const { colour } = lookOf(step, context);
  if (state === 'coming') return dim(label === undefined ? '·' : ` ${label} `);
  if (state === 'current') {
    return styled(
      { colour: colour ?? ACCENT, bold: true },
      label === undefined ? '○' : `[${label}]`,
    );
  }
  if (label === undefined) return tinted(colour ?? 'yellow', '★');
  return row(styled({ colour, inverse: true, bold: true }, ` ${label} `));
}
