import { TestRoom } from '../../../testing/room.ts';
import { isMafia } from '../roles/index.ts';
import type { State } from '../state.ts';

const HABITS = ['lines', 'words', 'timeToSpeak', 'timeToVote'] as const;
type Habit = (typeof HABITS)[number];

type Habits = Record<Habit, number> & { readonly isMafia: boolean };

/** How each bot behaved on day 1 in a real room, from dawn until the first accusation closed. */
function firstDayOf(seed: number): Habits[] {
  const room = new TestRoom(['host'], { seed });
  room.command('host', { type: 'chooseGame', game: 'mafia' });
  room.command('host', { type: 'sitOut' });
  room.command('host', { type: 'addBots', count: 7 });
  room.command('host', { type: 'start' });
  const state = (): State => room.room.running?.match.state as State;
  room.waitUntil(() => state().phase.kind === 'statements');
  const alive = state().players.filter(({ death }) => !death);
  room.waitUntil(() => !room.room.running || state().polls.length > 0);

  const moves = room.steps.flatMap((step) => step.moves);
  const timeOf = (seat: number, type: string): number =>
    moves.find(({ input }) => {
      return input.type === 'act' && input.seat === seat && JSON.stringify(input).includes(type);
    })?.at ?? Infinity;

  return alive.map(({ seat, name, role }) => {
    const said = room.lines('host').filter(({ from }) => from === name);
    return {
      isMafia: isMafia(role),
      lines: said.length,
      words: said.flatMap(({ quote, text }) => (quote ?? text).split(' ')).length,
      timeToSpeak: timeOf(seat, '"type":"state"'),
      timeToVote: timeOf(seat, '"type":"accuse"'),
    };
  });
}

/**
 * For each habit, how often a mafioso has more of it than a townsperson at the same table, with a
 * tie as a half. At one half, the habit says nothing of the side.
 */
export function tellsIn(matches: number): Record<string, number> {
  const pairs = Array.from({ length: matches }, (_, seed) => firstDayOf(seed)).flatMap((table) => {
    const town = table.filter((bot) => !bot.isMafia);
    return table.flatMap((one) => (one.isMafia ? town.map((other) => ({ one, other })) : []));
  });
  const shareOf = (habit: Habit): number =>
    pairs.reduce((sum, { one, other }) => sum + (Math.sign(one[habit] - other[habit]) + 1) / 2, 0) /
    pairs.length;
  return Object.fromEntries(HABITS.map((habit) => [habit, shareOf(habit)]));
}
