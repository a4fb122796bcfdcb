import type { Banner } from '../../game.ts';
import type { Choice, Prompt } from '../../prompt.ts';
import type { Seat } from '../../step.ts';
import { counted } from '../../text/index.ts';
import { BOARD_SIZE, GOAL_COLUMN, isSameSquare, legalSteps } from './board.ts';
import type { Direction, Pawns, Square } from './board.ts';
import { lastRoll, newsOf } from './scene.ts';
import { WINS_NEEDED, type PawnsAction } from './state.ts';
import { ownTurn, type PawnsView } from './view.ts';
import { positionText, scoreText } from './wording.ts';

const ROLL: Choice<PawnsAction> = {
  key: 'roll',
  label: 'Roll',
  hotkey: 'r',
  action: { type: 'roll' },
};

const STOP: Choice<PawnsAction> = {
  key: 'stop',
  label: 'Stop',
  hotkey: 's',
  action: { type: 'stop' },
};

const STEP_LABELS: Readonly<Record<Direction, string>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};

export function prompt(view: PawnsView): Prompt<PawnsAction> | null {
  const turn = ownTurn(view);
  if (!turn) return null;

  const { number, colour, stepsLeft } = turn;
  const goal = `Reach column ${GOAL_COLUMN[colour]} first.`;
  if (stepsLeft === null) return { id: `${number}`, question: goal, choices: [ROLL] };
  return {
    id: `${number}.${stepsLeft}`,
    question: `${goal} You have ${counted(stepsLeft, 'step')} left.`,
    choices: [...legalSteps(view.race.pawns, colour).map(stepChoice), STOP],
  };
}

function stepChoice(direction: Direction): Choice<PawnsAction> {
  return { key: direction, label: STEP_LABELS[direction], action: { type: 'step', direction } };
}

export function banner(view: PawnsView): Banner {
  const { phase, names, race, finished, turnSeconds } = view;
  const news = newsOf(view);
  if (phase.kind === 'over') {
    const epilogue = view.seat === null ? undefined : news;
    return { phase: 'Challenge over', timer: null, waiting: null, title: news, epilogue };
  }

  const match = `Match ${finished.length + 1}`;
  const timer = { endsAt: phase.endsAt, seconds: turnSeconds };
  const labels = { title: news ?? `First to ${WINS_NEEDED}`, note: lastRoll(view) };
  if (ownTurn(view)) return { phase: `${match} · Your turn`, timer, waiting: null, ...labels };

  const mover = names[race.seats[phase.colour]];
  const waiting = `Waiting for ${mover} to ${phase.stepsLeft === null ? 'roll' : 'move'}`;
  return { phase: `${match} · ${mover}'s turn`, timer, waiting, ...labels };
}

export function describe({ names, wins, race }: PawnsView): string[] {
  const lines = Array.from({ length: BOARD_SIZE }, (_, line) => line);
  return [
    names.map((name, seat) => `${name}: ${scoreText(wins[seat] ?? 0)}`).join(', '),
    ...lines.map((row) => lines.map((column) => symbolAt(race.pawns, { column, row })).join(' ')),
    positionText(names, race),
  ];
}

function symbolAt({ white, black }: Pawns, square: Square): string {
  if (isSameSquare(white, square)) return 'W';
  return isSameSquare(black, square) ? 'B' : '.';
}

export function scores({ wins }: PawnsView): { seat: Seat; score: string }[] {
  return [...wins.entries()]
    .toSorted(([, one], [, other]) => other - one)
    .map(([seat, count]) => ({ seat, score: scoreText(count) }));
}
