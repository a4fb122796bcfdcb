// A club's facts in words, for TBGP, the line mode and the chat.
import type { ClubFacts, ClubRole, PastMatch } from '../protocol/index.ts';
import { counted, listed } from '../text/wording.ts';
import type { Tally } from './seasons.ts';

export const ROLE_NAMES: Readonly<Record<ClubRole, string>> = {
  founder: 'founder',
  cohost: 'co-host',
  member: 'member',
};

const NAMES_IN_A_LINE = 12;

/** Made when first needed, since loading a locale would slow every start. */
let dayFormat: Intl.DateTimeFormat | undefined;

/** `2026-03-06`, as Swedish writes it, in the time zone of the machine that words it. */
export function dayOf(time: number): string {
  dayFormat ??= new Intl.DateTimeFormat('sv', { dateStyle: 'short' });
  return dayFormat.format(time);
}

export function describeClubs({ clubs }: ClubFacts['clubs']): string[] {
  if (clubs.length === 0) return ['You belong to no club. A host can make their room one.'];
  return clubs.map(({ name, role, people }) => {
    const company = people === 0 ? 'nobody' : counted(people, 'person', 'people');
    return `${name}: ${ROLE_NAMES[role]}, ${company} there now`;
  });
}

export function describeClubMembers({ members, barred }: ClubFacts['members']): string[] {
  const lines = members.map(
    ({ name, role, isHere }) => `${name}: ${ROLE_NAMES[role]}${isHere ? ', here' : ''}`,
  );
  return barred.length > 0 ? [...lines, `Barred: ${barred.join(', ')}`] : lines;
}

export function describeHistory({ page, pages, matches }: ClubFacts['history']): string[] {
  if (matches.length === 0) return ['No match has been finished here yet.'];
  const lines = matches.map(describePastMatch);
  return pages > 1 ? [...lines, `Page ${page} of ${pages}`] : lines;
}

function describePastMatch({ number, endedAt, title, headline, standings }: PastMatch): string {
  const named = standings.slice(0, NAMES_IN_A_LINE).map(({ name, score }) => `${name}: ${score}`);
  if (standings.length > named.length) named.push(`${standings.length - named.length} more`);
  return `#${number} ${dayOf(endedAt)} ${title}: ${headline} (${named.join(', ')})`;
}

function describeTally({ points, played, won }: Tally): string {
  return `${counted(points, 'point')}, ${played} played, ${won} won`;
}

export function describeChampions(champions: readonly string[]): string {
  return `${listed(champions)} ${champions.length === 1 ? 'is the champion' : 'are the champions'}`;
}

export function describeSeason(season: ClubFacts['season']): string[] {
  const { number, matches, closedAt, champions, table } = season;
  const end =
    closedAt === null ? '' : `, closed ${dayOf(closedAt)}. ${describeChampions(champions)}`;
  return [
    ...table.map((row) => `${row.rank}. ${row.name}, ${describeTally(row)}`),
    `Season ${number}: ${counted(matches, 'match', 'matches')}${end}`,
  ];
}

export function describeCareer(record: ClubFacts['career']): string[] {
  return [
    `${record.name}: ${describeTally(record)}`,
    ...record.games.map((game) => `${game.title}: ${describeTally(game)}`),
    ...record.rivals.map(
      ({ name, ahead, behind }) => `Against ${name}: ${ahead} ahead, ${behind} behind`,
    ),
  ];
}
