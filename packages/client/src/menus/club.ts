// The menu in which a room becomes a club, and a club shows what it keeps.
import { describeChampions } from '@parlor/core/club';
import { isGuest, mayChangeKept, type QueryOf, type QueryReply } from '@parlor/core/protocol';
import { counted, listed } from '@parlor/core/text';
import { roleIn } from '../clubs.ts';
import type { Result } from '../prompts/shown-prompt.ts';
import { memberPage, membersPage, mergePage } from './club-members.ts';
import { goBack, opening } from './club-pages.ts';
import type { ClubKit, ClubKnown, ClubState } from './club-pages.ts';
import { careerPage, championsPage, closedSeasonsFrom, seasonPage } from './club-seasons.ts';
import { historyPage, matchPage } from './club-history.ts';
import { rowsUnder, type ListPage, type MaybeRow, type PagedMenu } from './paged-menu.ts';

type ClubExport = QueryOf<'exportClub'>['what'];

export const CLUB_MENU: PagedMenu<ClubState, ClubKnown> = {
  notesLead: true,
  first: () => ({ page: 'front' }),

  async fetch(connection, state) {
    const season = (number?: number): Promise<QueryReply<'season'>> =>
      connection.ask<'season'>({ type: 'season', number });

    switch (state.page) {
      case 'front':
        return { season: await season() };
      case 'season':
        return { season: await season(state.number) };
      case 'champions':
        return { closedSeasons: await Promise.all(closedSeasonsFrom(state.latest).map(season)) };
      case 'members':
        return { members: await connection.ask<'members'>({ type: 'members' }) };
      case 'history':
        return {
          history: await connection.ask<'history'>({ type: 'history', page: state.number }),
        };
      case 'career':
        return { career: await connection.ask<'career'>({ type: 'career', name: state.name }) };
      default:
        return {};
    }
  },

  page(kit) {
    const { room, you } = kit.situation;
    if (!room.club) return foundingPage(kit);
    if (isGuest(room, you.id)) return GUEST_PAGE;
    return { ...pageFor(kit), ...(kit.state.from && { back: () => goBack(kit) }) };
  },
};

function pageFor(kit: ClubKit): ListPage {
  const { state } = kit;
  switch (state.page) {
    case 'front':
      return frontPage(kit);
    case 'members':
      return membersPage(kit);
    case 'member':
      return memberPage(kit, state.id);
    case 'merge':
      return mergePage(kit, state.id);
    case 'history':
      return historyPage(kit, state.number);
    case 'match':
      return matchPage(kit, state.match);
    case 'season':
      return seasonPage(kit, state.number);
    case 'champions':
      return championsPage(kit, state.latest);
    case 'career':
      return careerPage(kit);
    case 'export':
      return exportPage(kit);
    case 'end':
      return endingPage(kit);
  }
}

const GUEST_PAGE: ListPage = {
  kind: 'list',
  id: 'guest',
  title: 'Club',
  notes: [
    { text: 'You are a guest of this club.', tone: 'strong' },
    { text: 'Finish a match while its founder or a co-host is here, and you are a member.' },
  ],
  rows: [],
};

function foundingPage({ situation, send, go }: ClubKit): ListPage {
  const found = (): void => send({ type: 'setClub', on: true }, () => go({ page: 'front' }));
  return {
    kind: 'list',
    id: 'founding',
    title: 'Make it a club',
    notes: [
      { text: 'A room closes when everyone has left. A club lasts.', tone: 'strong' },
      { text: 'Its link, settings, saved nights, history and season are there next week.' },
      { text: 'Everyone here becomes a member, and you its founder.' },
    ],
    rows: [],
    ...(situation.may('setClub') && {
      primary: { id: 'found', label: 'Found the club', run: found },
    }),
  };
}

function frontPage(kit: ClubKit): ListPage {
  const { situation, known, saveFile, send } = kit;
  const count = Object.keys(situation.room.club?.members ?? {}).length;
  const link = (label: string, next: ClubState, help: string): MaybeRow => ({
    id: next.page,
    label,
    help,
    run: opening(kit, next),
  });

  return {
    kind: 'list',
    id: 'front',
    title: situation.room.name,
    notes: known?.season?.ok
      ? [{ text: seasonSoFar(known.season), tone: 'strong' }]
      : [{ text: '' }],
    rows: rowsUnder(undefined, [
      link('Season', { page: 'season' }, 'The table, and past champions.'),
      link('History', { page: 'history', number: 1 }, 'Every match, with its replay.'),
      link('Your record', { page: 'career' }, 'By game, and head to head.'),
      link('Members', { page: 'members' }, `${counted(count, 'member')}, and their roles.`),
      saveFile && link('Export', { page: 'export' }, 'For a spreadsheet, or another daemon.'),
      roleIn(situation) === 'founder'
        ? link('End the club', { page: 'end' }, 'Asks first.')
        : {
            id: 'leave',
            label: 'Leave the club',
            help: 'Give up your membership.',
            confirm: 'Your name is no longer kept for you here.',
            run: () => send({ type: 'leaveClub' }),
          },
    ]),
  };
}

function seasonSoFar(season: Extract<QueryReply<'season'>, { ok: true }>): string {
  const { number, table, champions } = season;
  if (champions.length > 0) return `Season ${number}: ${describeChampions(champions)}.`;
  const leaders = table.filter(({ rank }) => rank === 1);
  const [first] = leaders;
  if (!first) return `Season ${number} begins with the next match.`;

  const who =
    leaders.length > 3 ? `${leaders.length} players` : listed(leaders.map(({ name }) => name));
  const verb = leaders.length === 1 ? 'leads' : 'lead';
  return `Season ${number}: ${who} ${verb} with ${counted(first.points, 'point')}.`;
}

function exportRow(kit: ClubKit, what: ClubExport, label: string, help: string): MaybeRow {
  const { connection, saveFile, tell } = kit;
  if (!saveFile) return null;

  const save = async (): Promise<Result> => {
    const reply = await connection.ask<'exportClub'>({ type: 'exportClub', what });
    if (!reply.ok) return reply;
    const saved = await saveFile(reply.fileName, reply.text);
    if (!saved.ok || !reply.warning) return saved;
    const message = 'message' in saved ? `${reply.warning} ${saved.message}` : reply.warning;
    return { ok: true, message };
  };
  return { id: what, label, help, run: () => tell(save()) };
}

function wholeClubRow(kit: ClubKit): MaybeRow {
  const { room, you } = kit.situation;
  const help = 'game-daemon clubs import brings it back.';
  return mayChangeKept(room, you.id) && exportRow(kit, 'json', 'Save the club as JSON', help);
}

function exportPage(kit: ClubKit): ListPage {
  return {
    kind: 'list',
    id: 'export',
    title: 'Export',
    notes: [],
    rows: rowsUnder(undefined, [
      exportRow(kit, 'season', 'Save the seasons as CSV', 'Every table, for a spreadsheet.'),
      exportRow(kit, 'history', 'Save the history as CSV', 'Every match, for a spreadsheet.'),
      wholeClubRow(kit),
    ]),
  };
}

function endingPage(kit: ClubKit): ListPage {
  const { situation, saveFile, send, close } = kit;
  const elsewhere = { text: 'To keep a copy, the operator runs game-daemon clubs export.' };
  return {
    kind: 'list',
    id: 'end',
    title: 'End the club?',
    notes: [
      { text: 'This deletes its members, history and seasons for good.', tone: 'warning' },
      ...(saveFile ? [] : [elsewhere]),
    ],
    rows: rowsUnder(undefined, [
      wholeClubRow(kit),
      { id: 'keep', label: 'Keep the club', run: () => goBack(kit) },
      {
        id: 'end',
        label: 'End it for good',
        confirm: `${situation.room.name} closes once everyone has left.`,
        run: () => send({ type: 'setClub', on: false, confirmed: true }, close),
      },
    ]),
  };
}
