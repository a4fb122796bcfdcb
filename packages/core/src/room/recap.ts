import type { GameListing, Night } from '../protocol/index.ts';
import { counted } from '../text/index.ts';

export interface NightPlace {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
}

/** The night's table, best first. Equal points share a rank. */
export function placesOf(night: Night): NightPlace[] {
  const sorted = Object.values(night.scores).sort((one, other) => other.points - one.points);
  let rank = 0;
  return sorted.map((score, place) => {
    if (score.points !== sorted[place - 1]?.points) rank = place + 1;
    return { rank, ...score };
  });
}

const RECAP_PLACES = 20;

/** The night in plain lines, to paste into a team chat. */
export function recapOf(roomName: string, night: Night, games: readonly GameListing[]): string[] {
  const places = placesOf(night).slice(0, RECAP_PLACES);
  return [
    `Game night in ${roomName}: ${counted(night.played.length, 'game')}`,
    ...places.map(({ rank, name, points }) => `${rank}. ${name}, ${counted(points, 'point')}`),
    ...night.played.map(
      ({ game, headline }) => `${games.find(({ id }) => id === game)?.title ?? game}: ${headline}`,
    ),
  ];
}
