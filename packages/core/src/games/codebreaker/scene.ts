import { blocks, caption, hero, toned } from '../../scene/index.ts';
import type { Block, Column, Phrase, PlayerItem, Scene } from '../../scene/index.ts';
import { CODE_LENGTHS, DIGITS, judge, MAX_GUESSES } from './code.ts';
import type { ChoosingView, CodebreakerView, GuessingView, OverView } from './view.ts';

// What a guess leaves alone is made once, so that comparing two scenes skips it.

const NOTES: Block = { type: 'tokens', kind: 'notes', tokens: DIGITS };

const HIDDEN_CODES = new Map<number, Block>(CODE_LENGTHS.map((n) => [n, hiddenCode(n)]));
const COLUMNS = new Map<number, Column[]>(CODE_LENGTHS.map((n) => [n, columnsFor(n)]));

function hiddenCode(length: number): Block {
  return hero('?'.repeat(length), { tone: 'accent' });
}

function columnsFor(length: number): Column[] {
  return [
    { kind: 'code', length },
    { kind: 'pegs', tone: 'good', label: 'right place' },
    { kind: 'pegs', tone: 'warning', label: 'wrong place' },
  ];
}

export function scene(view: CodebreakerView): Scene {
  switch (view.phase) {
    case 'choosing':
      return choosing(view);
    case 'guessing':
      return guessing(view);
    case 'over':
      return solved(view);
  }
}

export function codeWas(code: string): Phrase {
  return toned('good', `The code was ${code}`);
}

function choosing({ names, chooser, seat }: ChoosingView): Scene {
  const who = seat === chooser ? 'You choose' : `${names[chooser]} chooses`;
  return [
    hiddenCode(4),
    caption(`${who} the code's length`, { tone: 'strong' }),
    caption(`No digit repeats. You have ${MAX_GUESSES} guesses.`, { tone: 'muted' }),
  ];
}

function guessing(view: GuessingView): Scene {
  const { seat, length, code, guesses } = view;
  const title = code === null ? HIDDEN_CODES.get(length) : hero(code, { tone: 'good' });
  if (seat === null) return blocks(title, rivals(view));

  const columns = COLUMNS.get(length) ?? [];
  return blocks(
    title,
    { type: 'table', columns, rows: guesses, capacity: MAX_GUESSES, priority: 'high' },
    view.names.length > 1 && rivals(view),
    code === null ? NOTES : caption(codeWas(code)),
  );
}

/** How many guesses each of the others has used. */
function rivals({ seat, used, finished }: GuessingView): Block {
  const players = used.map((tally, rival): PlayerItem => {
    if (!finished[rival]) return { seat: rival, tally };
    return { seat: rival, tally, state: 'done', ...(tally === 0 && { status: 'forfeit' }) };
  });
  return {
    type: 'players',
    kind: 'progress',
    tallyMax: MAX_GUESSES,
    players: players.filter((player) => player.seat !== seat),
    place: seat === null ? undefined : 'right',
  };
}

/** Everyone's guesses side by side: the viewer's, and then the best first. */
function solved({ code, players, seat }: OverView): Scene {
  function precedence(player: number): number {
    if (player === seat) return 0;
    const guesses = players[player]?.guesses ?? [];
    return guesses.includes(code) ? guesses.length : MAX_GUESSES + 1;
  }

  const guessers = [...players.keys()].filter((player) => players[player]?.guesses.length);
  const order = guessers.sort((one, other) => precedence(one) - precedence(other));
  const tables = order.map((player, index): Block => ({
    type: 'table',
    title: { seat: player },
    columns: COLUMNS.get(code.length) ?? [],
    rows: players[player]?.guesses.map((digits) => judge(digits, code)) ?? [],
    ...(index > 0 && { place: 'right' }),
  }));
  return [hero(code, { tone: 'good' }), caption(codeWas(code)), ...tables];
}
