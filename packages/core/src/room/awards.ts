import type { AnyGame } from '../game.ts';
import type { NightAward } from '../protocol/index.ts';
import { MOST_WINNERS } from './night-descriptions.ts';
import { gameOf } from './look-ups.ts';
import type { RoomMatch } from './room.ts';

/** The night's best feat of each title, once this finished match is counted. Bots win none. */
export function awardsAfter(
  sofar: readonly NightAward[],
  roomMatch: RoomMatch,
  games: readonly AnyGame[],
): NightAward[] {
  const { match, players, opening, botSeats } = roomMatch;
  const game = gameOf(roomMatch, games);
  const best = new Map(sofar.map((award) => [award.title, award]));

  for (const { title, seat, reason, merit } of game.awards?.(game.view(match.state, null)) ?? []) {
    if (botSeats.includes(seat)) continue;
    const winner = { id: players[seat] ?? '', name: opening.names[seat] ?? '' };
    const held = best.get(title);
    if (!held || merit > held.merit) {
      best.set(title, { title, winners: [winner], reason, merit });
    } else if (merit === held.merit && reason === held.reason) {
      const others = held.winners.filter(({ id }) => id !== winner.id);
      best.set(title, { ...held, winners: [...others, winner].slice(0, MOST_WINNERS + 1) });
    }
  }
  return [...best.values()];
}
