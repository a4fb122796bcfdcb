import { blocks, caption, hero, shared, toned } from '../../scene/index.ts';
import type { Block, Cell, Phrase, Scene, Words } from '../../scene/index.ts';
import { counted } from '../../text/index.ts';
import { BALL_COUNT, ballName, CARD_SIZE, FREE, isMarked, LETTERS, markedLine } from './card.ts';
import { cheatingRule } from './rules.ts';
import type { Hand } from './state.ts';
import { isPlaying, type BingoView } from './view.ts';

const BALLS_PER_LETTER = BALL_COUNT / CARD_SIZE;
/** Even a small screen lists this many balls. An older one that is not marked gets a hint. */
const LISTED_BALLS = 13;

const HEADERS: Phrase[] = LETTERS.split('').map((text, group) => ({ text, group }));

export function scene(view: BingoView): Scene {
  const hand = view.hand ?? view.reveal?.hands[0];
  const caller = hand ? callerBesideCard(view.drawn) : callerAlone(view.drawn);
  return blocks(
    hand && cardBlock(view, hand),
    ...caller,
    view.hand && claimButton(view, view.hand),
    caption(newsOf(view), { priority: 'high' }),
  );
}

function cardBlock(view: BingoView, { card, marks }: Hand): Block {
  const { drawn, lenient } = view;
  const line = markedLine(card, marks) ?? [];

  const cells = card.map((ball, index): Cell => {
    const label = ball === FREE ? 'FREE' : String(ball);
    if (isMarked(ball, marks)) {
      return { label, isMarked: true, ...(line.includes(index) && { tone: 'good' }) };
    }
    if (!isPlaying(view)) return { label };

    const drawnAt = drawn.indexOf(ball);
    return {
      label,
      answer: { text: ballName(ball) },
      ...(drawnAt === -1 && !lenient && { confirm: true }),
      ...(drawnAt !== -1 && drawnAt < drawn.length - LISTED_BALLS && { isHinted: true }),
    };
  });

  const rows = HEADERS.map((_, row) => cells.slice(row * CARD_SIZE, (row + 1) * CARD_SIZE));
  return { type: 'grid', headers: HEADERS, rows, priority: 'high' };
}

function groupOf(ball: number): number {
  return Math.floor((ball - 1) / BALLS_PER_LETTER);
}

const callerAlone = shared((drawn: readonly number[]): Block[] => {
  const ball = drawn.at(-1);
  const earlier = drawn.slice(0, -1).map((one) => ({ label: ballName(one), group: groupOf(one) }));
  return [
    hero(ball ? [HEADERS[groupOf(ball)] ?? '', String(ball)] : toned('muted', '?')),
    caption(ball ? toned('strong', `Drawing: ${ballName(ball)}`) : toned('muted', 'Eyes down'), {
      place: 'under',
      priority: 'high',
    }),
    { type: 'tokens', kind: 'history', tokens: earlier, place: 'under' },
    calledNumbers(drawn),
  ];
});

const callerBesideCard = shared((drawn: readonly number[]): Block[] =>
  callerAlone(drawn).map((block) => (block.place ? block : { ...block, place: 'right' })),
);

/** All 75 places, with the numbers that have been drawn in theirs. */
function calledNumbers(drawn: readonly number[]): Block {
  const rows = Array.from({ length: BALLS_PER_LETTER }, (_, row) =>
    HEADERS.map((_, group): Cell => {
      const ball = group * BALLS_PER_LETTER + row + 1;
      if (!drawn.includes(ball)) return {};
      return { label: String(ball), group, ...(ball === drawn.at(-1) && { isMarked: true }) };
    }),
  );
  return { type: 'grid', kind: 'chart', headers: HEADERS, rows, place: 'under', priority: 'low' };
}

/** It lights up once the card has a line. */
function claimButton(view: BingoView, { card, marks }: Hand): Block {
  const claim = {
    label: 'Bingo!',
    key: '!',
    isLit: markedLine(card, marks) !== undefined,
    ...(isPlaying(view) && { answer: { choice: 'bingo' } }),
  };
  return { type: 'tokens', kind: 'buttons', tokens: [claim], place: 'under', priority: 'high' };
}

function newsOf({ seat, fates, winners, names, lenient, dueAt }: BingoView): Words {
  const [first] = winners;
  if (first !== undefined) {
    const others = winners.length > 1 ? ` and ${counted(winners.length - 1, 'other')}` : '';
    return toned('good', `★ Bingo for ${names[first]}${others}! ★`);
  }
  if (fates[seat ?? -1] === 'removed') return toned('bad', 'You were removed for cheating');
  return toned('muted', dueAt === null ? 'Nobody won' : cheatingRule(lenient));
}
