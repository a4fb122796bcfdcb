// A season is a running total, so that reading it costs the same however many matches it has had.
import type { ClubFacts, ClubView, PlayerId } from '../protocol/index.ts';
import { toldApart } from '../text/index.ts';
import { MAX_CLUB_MEMBERS } from './limits.ts';

export interface Tally {
  readonly points: number;
  readonly played: number;
  readonly won: number;
}

export interface Entrant extends Tally {
  readonly name: string;
}

export interface Season {
  readonly matches: number;
  /** By the wall clock. Null while it is open. */
  readonly closedAt: number | null;
  readonly players: Readonly<Record<PlayerId, Entrant>>;
}

/** One member's record over all seasons. */
export interface Career {
  /** By game id. */
  readonly games: Readonly<Record<string, Tally>>;
  /** For each other member, the number of matches in which this one finished ahead of them. */
  readonly ahead: Readonly<Record<PlayerId, number>>;
}

export type Careers = Readonly<Record<PlayerId, Career>>;

/** How one person did in one match. */
export interface Finish {
  readonly id: PlayerId;
  readonly name: string;
  readonly rank: number;
  readonly points: number;
  readonly won: boolean;
}

export const NEW_SEASON: Season = { matches: 0, closedAt: null, players: {} };
const NOTHING: Tally = { points: 0, played: 0, won: 0 };
const NEW_CAREER: Career = { games: {}, ahead: {} };

function sum(one: Tally = NOTHING, other: Tally = NOTHING): Tally {
  return {
    points: one.points + other.points,
    played: one.played + other.played,
    won: one.won + other.won,
  };
}

function tallyOf({ points, won }: Finish): Tally {
  return { points, played: 1, won: Number(won) };
}

/** Members always have a row. Guests get one while the table is short of a full club. */
export function seasonAfter(season: Season, finishes: readonly Finish[], club: ClubView): Season {
  const players = { ...season.players };
  for (const finish of finishes) {
    const member = club.members[finish.id];
    const earlier = players[finish.id];
    if (!member && !earlier && Object.keys(players).length >= MAX_CLUB_MEMBERS) continue;
    players[finish.id] = { name: (member ?? finish).name, ...sum(earlier, tallyOf(finish)) };
  }
  return { ...season, matches: season.matches + 1, players };
}

export function careersAfter(careers: Careers, game: string, finishes: readonly Finish[]): Careers {
  const after = { ...careers };
  for (const finish of finishes) {
    const career = careers[finish.id] ?? NEW_CAREER;
    const ahead = { ...career.ahead };
    for (const { id, rank } of finishes) if (rank > finish.rank) ahead[id] = (ahead[id] ?? 0) + 1;
    const games = { ...career.games, [game]: sum(career.games[game], tallyOf(finish)) };
    after[finish.id] = { games, ahead };
  }
  return after;
}

export interface Merge {
  readonly from: PlayerId;
  readonly into: PlayerId;
}

export function mergedSeason(season: Season, { from, into }: Merge, name: string): Season {
  const { [from]: lost, [into]: own, ...others } = season.players;
  if (!lost && !own) return season;
  return { ...season, players: { ...others, [into]: { name, ...sum(lost, own) } } };
}

/** The careers of those who are members now, with a lost identity's added to its heir's. */
export function careersOf({ members }: ClubView, careers: Careers, merge?: Merge): Careers {
  const heirOf = (id: PlayerId): PlayerId => (id === merge?.from ? merge.into : id);
  const kept: Record<PlayerId, Career> = {};

  for (const [stored, career] of Object.entries(careers)) {
    const id = heirOf(stored);
    if (!(id in members)) continue;
    const games = { ...kept[id]?.games };
    const ahead = { ...kept[id]?.ahead };
    for (const [game, tally] of Object.entries(career.games)) games[game] = sum(games[game], tally);
    for (const [other, times] of Object.entries(career.ahead)) {
      const rival = heirOf(other);
      if (rival !== id && rival in members) ahead[rival] = (ahead[rival] ?? 0) + times;
    }
    kept[id] = { games, ahead };
  }
  return kept;
}

/** By points. Equal points share a rank. */
export function tableOf({ players }: Season): ClubFacts['season']['table'] {
  const rows = toldApart(Object.values(players)).sort(
    (one, other) =>
      other.points - one.points || other.won - one.won || one.name.localeCompare(other.name),
  );
  return rows.map((row) => ({
    rank: rows.findIndex(({ points }) => points === row.points) + 1,
    ...row,
  }));
}

export function championsOf(season: Season): string[] {
  return tableOf(season).flatMap(({ rank, name }) => (rank === 1 ? name : []));
}

export function careerOf(
  careers: Careers,
  { members }: ClubView,
  id: PlayerId,
  titleOf: (game: string) => string,
): ClubFacts['career'] {
  const career = careers[id] ?? NEW_CAREER;
  const games = Object.entries(career.games)
    .map(([game, tally]) => ({ title: titleOf(game), ...tally }))
    .sort((one, other) => other.played - one.played);
  const rivals = Object.entries(members)
    .map(([rival, { name }]) => ({
      name,
      ahead: career.ahead[rival] ?? 0,
      behind: careers[rival]?.ahead[id] ?? 0,
    }))
    .filter(({ ahead, behind }) => ahead + behind > 0)
    .sort((one, other) => other.ahead + other.behind - one.ahead - one.behind);
  return { name: members[id]?.name ?? '', ...games.reduce<Tally>(sum, NOTHING), games, rivals };
}
