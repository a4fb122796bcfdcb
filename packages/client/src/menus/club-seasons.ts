// The pages of a club's seasons, champions and records.
import { dayOf, describeChampions, rosterOf } from '@parlor/core/club';
import type { ClubFacts } from '@parlor/core/protocol';
import { counted, listed } from '@parlor/core/text';
import { opening, waitingNotes, type ClubKit } from './club-pages.ts';
import { rowsUnder, type ListPage, type MaybeRow, type MenuNote } from './paged-menu.ts';

/** Each takes a query of its own. */
const SEASONS_TO_A_PAGE = 6;

type Season = ClubFacts['season'];

export function seasonPage(kit: ClubKit, wanted: number | undefined): ListPage {
  const { situation, known } = kit;
  const page = { kind: 'list', id: `season ${wanted}` } as const;
  const season = known?.season;
  if (!season?.ok) return { ...page, title: 'Season', notes: waitingNotes(season), rows: [] };

  const members = rosterOf(situation.room.club ?? { members: {} });
  const table = season.table.map(({ rank, name, points, played, won }) => ({
    id: `entrant ${name}`,
    label: `${rank}. ${name}`,
    figures: { points, played, won },
    // The club keeps no record of someone who has left it.
    ...(members.some((member) => member.name === name) && {
      run: opening(kit, { page: 'career', name }),
    }),
  }));
  return {
    ...page,
    title: `Season ${season.number}`,
    notes: seasonNotes(season),
    rows: [
      ...rowsUnder('Table', table),
      ...rowsUnder(undefined, wanted === undefined ? openSeasonRows(kit, season) : []),
    ],
  };
}

function seasonNotes({ matches, closedAt, champions }: Season): MenuNote[] {
  const played = counted(matches, 'match', 'matches');
  if (closedAt === null) return [{ text: `${played} so far. A point for each player beaten.` }];
  return [
    { text: `${describeChampions(champions)}!`, tone: 'strong' },
    { text: `${played}, closed ${dayOf(closedAt)}.` },
  ];
}

function openSeasonRows(kit: ClubKit, { number, table }: Season): MaybeRow[] {
  const leaders = table.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return [
    number > 1 && {
      id: 'champions',
      label: 'Past champions',
      run: opening(kit, { page: 'champions', latest: number - 1 }),
    },
    kit.situation.may('endSeason') &&
      leaders.length > 0 && {
        id: 'close',
        label: 'Close the season',
        confirm: `This crowns ${listed(leaders)}, and season ${number + 1} starts from nothing.`,
        run: () => kit.send({ type: 'endSeason' }, opening(kit, { page: 'season', number })),
      },
  ];
}

/** The numbers on one page of champions, the latest first. */
export function closedSeasonsFrom(latest: number): number[] {
  return Array.from({ length: Math.min(latest, SEASONS_TO_A_PAGE) }, (_, back) => latest - back);
}

export function championsPage(kit: ClubKit, latest: number): ListPage {
  const replies = kit.known?.closedSeasons ?? [];
  const refusal = replies.find((reply) => !reply.ok);
  const earlier = latest - SEASONS_TO_A_PAGE;
  const seasons = replies.map(
    (season) =>
      season.ok && {
        id: `season ${season.number}`,
        label: listed(season.champions),
        value: `season ${season.number}`,
        help: `${counted(season.table[0]?.points ?? 0, 'point')}, ${dayOf(season.closedAt ?? 0)}`,
        run: opening(kit, { page: 'season', number: season.number }),
      },
  );

  return {
    kind: 'list',
    id: `champions ${latest}`,
    title: 'Past champions',
    notes: refusal || replies.length === 0 ? waitingNotes(refusal) : [],
    rows: rowsUnder(undefined, [
      ...seasons,
      replies.length > 0 &&
        earlier > 0 && {
          id: 'earlier',
          label: 'Earlier seasons',
          run: opening(kit, { page: 'champions', latest: earlier }),
        },
    ]),
  };
}

export function careerPage({ known }: ClubKit): ListPage {
  const page = { kind: 'list', id: 'career' } as const;
  const career = known?.career;
  if (!career?.ok) return { ...page, title: 'Record', notes: waitingNotes(career), rows: [] };

  const games = career.games.map(({ title, points, played, won }) => ({
    id: `game ${title}`,
    label: title,
    figures: { points, played, won },
  }));
  const rivals = career.rivals.map(({ name, ahead, behind }) => ({
    id: `rival ${name}`,
    label: `against ${name}`,
    figures: { ahead, behind },
  }));
  const total = `${counted(career.points, 'point')} from ${counted(career.played, 'match', 'matches')}`;
  return {
    ...page,
    title: `${career.name}'s record`,
    notes: [{ text: `${total}, over all seasons.` }],
    rows: [...rowsUnder('By game', games), ...rowsUnder('Head to head', rivals)],
  };
}
