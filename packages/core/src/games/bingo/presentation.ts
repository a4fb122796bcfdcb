import type { Banner } from '../../game.ts';
import type { Choice, Prompt } from '../../prompt.ts';
import { isRefusal, type Refusal } from '../../refusal.ts';
import { toned } from '../../scene/index.ts';
import { counted } from '../../text/index.ts';
import { BALL_COUNT, ballName, cardRows, markedLine, markRows, parseBall } from './card.ts';
import { someNames } from './ending.ts';
import type { BingoAction, Hand } from './state.ts';
import { isPlaying, type BingoView } from './view.ts';

const CLAIM: Choice<BingoAction> = { key: 'bingo', label: 'Bingo', action: { type: 'claim' } };

/** One prompt lasts the whole match, so a mark is never late for it. */
const PROMPT: Prompt<BingoAction> = {
  id: 'card',
  question: 'Mark each drawn number on your card, and say bingo when you have five in a line',
  caption: 'Mark what is drawn. Five in a line is Bingo.',
  choices: [CLAIM],
  isUntimed: true,
  text: { maxLength: 16, placeholder: 'A number to mark', dropsRefused: true, read },
};

const CAUTIOUS_PROMPT: Prompt<BingoAction> = { ...PROMPT, choices: [{ ...CLAIM, confirm: true }] };

function read(text: string): BingoAction | Refusal {
  if (/^bingo!*$/i.test(text)) return { type: 'claim' };
  const ball = parseBall(text);
  return isRefusal(ball) ? ball : { type: 'mark', ball };
}

/** A true claim is a race, and takes one key. One that would put the player out takes two. */
export function prompt(view: BingoView): Prompt<BingoAction> | null {
  const { hand, lenient } = view;
  if (!hand || !isPlaying(view)) return null;
  const isSafe = lenient || markedLine(hand.card, hand.marks) !== undefined;
  return isSafe ? PROMPT : CAUTIOUS_PROMPT;
}

export function banner(view: BingoView): Banner {
  const { dueAt, drawSeconds, drawn, winners } = view;
  const tone = winners.length > 0 ? 'good' : undefined;
  if (dueAt === null) {
    const owner = view.hand ? undefined : view.names[view.reveal?.hands[0]?.seat ?? -1];
    const title = owner && `${owner}'s card`;
    const epilogue = toned('muted', `after ${counted(drawn.length, 'ball')}`);
    return { phase: 'Match over', timer: null, waiting: null, title, tone, epilogue };
  }

  const isClosing = winners.length > 0 || drawn.length === BALL_COUNT;
  const drawing = drawn.length === 0 ? 'Eyes down' : `Ball ${drawn.length} of ${BALL_COUNT}`;
  const awaited = isClosing ? 'Waiting for the last claims' : 'Waiting for a Bingo';
  return {
    phase: isClosing ? 'Last claims' : drawing,
    timer: { endsAt: dueAt, seconds: drawSeconds },
    waiting: isPlaying(view) ? null : awaited,
    note: `${counted(view.playing, 'player')} in`,
    tone,
  };
}

export function describe({ hand, drawn, playing, winners, names, dueAt }: BingoView): string[] {
  return [
    ...(hand ? handLines(hand) : []),
    `Drawn: ${drawn.map(ballName).join(' ') || 'nothing yet'}`,
    ...(winners.length > 0 ? [`Won: ${someNames(names, winners)}`] : []),
    ...(dueAt === null ? [] : [`${counted(playing, 'player')} still in`]),
  ];
}

/** The `Card row` lines stay as they were dealt, for the programs that read them. */
function handLines({ card, marks }: Hand): string[] {
  if (marks.length === 0) return [...cardRows(card), 'Marked: nothing yet'];
  return [...cardRows(card), `Marked: ${marks.map(ballName).join(' ')}`, ...markRows(card, marks)];
}
