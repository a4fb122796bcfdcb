import { blocks, caption, hero, toned } from '../../scene/index.ts';
import type { Block, Cell, Phrase, Scene, TrackStep, Words } from '../../scene/index.ts';
import { BOARD_SIZE, GOAL_COLUMN, isSameSquare, legalSteps, neighbour } from './board.ts';
import type { Colour, Square } from './board.ts';
import { WINS_NEEDED } from './state.ts';
import { ownTurn, type PawnsView } from './view.ts';
import { positionsOf } from './wording.ts';

const COLOURS: readonly Colour[] = ['black', 'white'];
const PIECES = { black: 'solid', white: 'hollow' } as const;
const GLYPHS = { black: '●', white: '○' } as const;
/** Each player's score and die lie on the side where their pawn starts. */
const SIDES = { black: 'left', white: 'right' } as const;

export function scene(view: PawnsView): Scene {
  const [black, white] = COLOURS.map((colour) => view.wins[view.race.seats[colour]]);
  const lines = Array.from({ length: BOARD_SIZE }, (_, line) => line);
  const rows = lines.map((row) => lines.map((column) => cellAt(view, { column, row })));
  const [first, second] = positionsOf(view.names, view.race);

  return blocks(
    hero(`${black} : ${white}`, { priority: 'high' }),
    ...COLOURS.map((colour) => winsTrack(view, colour)),
    { type: 'grid', kind: 'board', rows, priority: 'high' },
    ...COLOURS.map((colour) => die(view, colour)),
    view.seat !== null && rollButton(view),
    caption([`${first}. `, second], { tone: 'muted', priority: 'high' }),
    // An empty line keeps the news's place, so that the board does not jump.
    caption(newsOf(view) ?? '', { priority: 'low' }),
  );
}

function winsTrack({ race, wins, names }: PawnsView, colour: Colour): Block {
  const seat = race.seats[colour];
  const steps = Array.from({ length: WINS_NEEDED }, (_, win): TrackStep => ({
    state: win < (wins[seat] ?? 0) ? 'done' : 'coming',
  }));
  const title = { seat, text: `${GLYPHS[colour]} ${names[seat]}` };
  return { type: 'track', title, steps, place: SIDES[colour], priority: 'high' };
}

function cellAt(view: PawnsView, square: Square): Cell {
  const { pawns, seats } = view.race;
  const occupant = COLOURS.find((colour) => isSameSquare(pawns[colour], square));
  if (occupant) return { piece: PIECES[occupant], seat: seats[occupant] };

  const turn = ownTurn(view);
  const steps = turn?.stepsLeft ? legalSteps(pawns, turn.colour) : [];
  const direction = steps.find(
    (step) => turn && isSameSquare(neighbour(pawns[turn.colour], step), square),
  );
  if (direction) return { direction, answer: { choice: direction } };

  const owner = COLOURS.find((colour) => GOAL_COLUMN[colour] === square.column);
  return owner ? { label: 'goal', seat: seats[owner] } : {};
}

/** A player's latest roll in this race, lit while they move by it. */
function die({ race, phase }: PawnsView, colour: Colour): Block {
  const seat = race.seats[colour];
  const roll = race.rolls.findLast((one) => one.seat === seat);
  const isLit = phase.kind === 'turn' && phase.colour === colour;
  const isRolling = !roll || (isLit && phase.stepsLeft === null);
  const token = { label: isRolling ? '?' : String(roll.value), seat, isLit };
  return { type: 'tokens', kind: 'rolls', tokens: [token], place: SIDES[colour] };
}

function rollButton(view: PawnsView): Block {
  const canRoll = ownTurn(view)?.stepsLeft === null;
  const roll = { label: 'Roll', key: ' ', ...(canRoll && { answer: { choice: 'roll' } }) };
  return { type: 'tokens', kind: 'buttons', tokens: [roll] };
}

export function lastRoll({ race, phase }: PawnsView): Words | undefined {
  const roll = race.rolls.at(-1);
  if (!roll || phase.kind === 'over') return undefined;
  return [{ seat: roll.seat }, ' rolled ', toned('strong', String(roll.value))];
}

/** The challenge's end, or else the last race's until the next is under way. */
export function newsOf({ phase, seat, names, finished, race }: PawnsView): Phrase | undefined {
  if (phase.kind === 'over') {
    if (seat === null) return toned('good', `${names[phase.winner]} won the challenge`);
    return seat === phase.winner
      ? toned('good', 'Congratulations, You Won the Challenge')
      : toned('bad', 'Try Again');
  }

  const winner = finished.at(-1)?.winner;
  if (winner === undefined || race.rolls.length > 2) return undefined;
  if (seat === null) return toned('good', `${names[winner]} won match ${finished.length}`);
  return seat === winner
    ? toned('good', `You won match ${finished.length}`)
    : toned('bad', `You lost match ${finished.length}`);
}
