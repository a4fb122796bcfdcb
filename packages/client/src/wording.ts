// Words that every screen says alike.
import type { Results } from '@parlor/core/protocol';

/** `0:41`. Rounded up, a timer would often start a second too high: our clock lags the daemon's. */
export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ownRoomName(player: string): string {
  return `${player}'s room`;
}

export function matchFileName(match: Pick<Results, 'game' | 'number'> | null): string {
  return `parlor-${match?.game.replace(/\W/g, '')}-${match?.number}.json`;
}

export const ABOUT_SEALS =
  'A seal fixes all chance in a match before the first move. Export the match afterwards: ' +
  'mafia-tui verify FILE must print the same seal as its seed hash. The latest is first.';

export interface Verdict {
  readonly words: string;
  readonly tone: 'good' | 'bad' | 'warning';
}

/** How a match ended for the player of this name. */
export function verdictOn(you: string, { standings, isVoid }: Results): Verdict {
  const yours = standings.find(({ name }) => name === you);
  if (isVoid) return { words: 'No result', tone: 'warning' };
  if (yours?.won) return { words: 'You won!', tone: 'good' };
  if (yours && standings.some(({ won }) => won)) return { words: 'You lost', tone: 'bad' };
  return { words: 'Game over', tone: 'warning' };
}
