// The menu in which a host puts a night together, and saves it.
import { isRefusal, MAX_PLAYLIST_LENGTH, MAX_ROOM_NAME_LENGTH, refuse } from '@parlor/core';
import type {
  NightEntry,
  NightPlan,
  PlannedGame,
  Playlist,
  QueryReply,
} from '@parlor/core/protocol';
import {
  planSummary,
  seatingText,
  setUpText,
  titlesOf,
} from '@parlor/core/room/night-descriptions';
import { findListed, titleOf, type ListedGame } from '../games.ts';
import { settingHelp, settingText, stepped } from '../settings.ts';
import { packRows } from './pack-rows.ts';
import { rowsUnder, type MenuKit, type MenuNote, type MenuPage } from './paged-menu.ts';
import type { MenuRow, PagedMenu } from './paged-menu.ts';

interface State {
  readonly entries: Playlist;
  /** A number is the page of that entry. */
  readonly page: 'playlist' | 'naming' | number;
  /** The saved night that the playlist came from. */
  readonly name?: string;
}

interface Known {
  readonly plan: QueryReply<'plan'> | null;
  readonly nights: QueryReply<'nights'>;
  readonly packs: QueryReply<'packs'> | null;
}

type Kit = MenuKit<State, Known>;

const TOO_LONG = refuse('too-long', `A night has at most ${MAX_PLAYLIST_LENGTH} games.`);

export const PLANNER: PagedMenu<State, Known> = {
  first: ({ room: { night } }) => ({ entries: night?.entries ?? [], page: 'playlist' }),

  async fetch(connection, { entries, page }) {
    const [plan, nights, packs] = await Promise.all([
      entries.length > 0 ? connection.ask<'plan'>({ type: 'plan', entries }) : null,
      connection.ask<'nights'>({ type: 'nights' }),
      typeof page === 'number' ? connection.ask<'packs'>({ type: 'packs' }) : null,
    ]);
    return { plan, nights, packs };
  },

  page(kit) {
    const { page, entries } = kit.state;
    if (page === 'naming') return namingPage(kit);
    if (page === 'playlist') return playlistPage(kit);
    const entry = entries[page];
    return entry ? entryPage(kit, entry, page) : playlistPage(kit);
  },
};

function plannedAt({ known, state }: Kit, place: number): PlannedGame | undefined {
  const planned = known?.plan?.ok ? known.plan.games[place] : undefined;
  return planned?.entry.game === state.entries[place]?.game ? planned : undefined;
}

function playlistPage(kit: Kit): MenuPage {
  const { situation, state, go, send, tell, close } = kit;
  const { entries } = state;

  function add({ id }: ListedGame): void {
    if (entries.length >= MAX_PLAYLIST_LENGTH) tell(TOO_LONG);
    else go({ ...state, entries: [...entries, { game: id }] });
  }

  const games = situation.games.map((game) => ({
    id: game.id,
    label: game.title,
    game: { ...game, table: game.nightTable ?? game.table },
    run: () => add(game),
  }));
  const begin = (): void => send({ type: 'beginNight', entries }, close);
  return {
    kind: 'list',
    id: 'playlist',
    title: 'Plan a night',
    notes: playlistNotes(kit),
    rows: [
      ...rowsUnder('Start from', savedRows(kit)),
      ...rowsUnder(entries.length > 0 ? 'Add a game, or set one up below' : 'Add a game', games),
      ...rowsUnder(
        'Set up',
        entries.map((entry, place) => entryRow(kit, entry, place)),
      ),
      ...rowsUnder('The night', savingRows(kit)),
    ],
    ...(entries.length > 0 && { primary: { id: 'begin', label: 'Begin the night', run: begin } }),
  };
}

function playlistNotes({ situation, state: { entries }, known }: Kit): MenuNote[] {
  if (entries.length === 0) {
    return [{ text: 'Places earn points across the games, and the night ends on a podium.' }];
  }
  const titles = entries.map(({ game }) => titleOf(situation.games, game)).join(' → ');
  const heading: MenuNote = { text: titles, tone: 'strong' };
  const plan = known?.plan;
  if (!plan) return [heading];
  if (isRefusal(plan)) return [heading, { text: plan.message, tone: 'warning' }];

  const troubled = plan.games.find((game) => seatingText(game) !== null);
  const trouble = troubled && `${troubled.title}: ${seatingText(troubled)}`;
  return [
    heading,
    { text: planSummary(plan) },
    ...(trouble ? [{ text: trouble, tone: 'warning' } as const] : []),
  ];
}

function savedRows({ known, go }: Kit): MenuRow[] {
  if (!known?.nights.ok) return [];
  const { last, saved } = known.nights;

  function rowOf(plan: NightPlan, name?: string): MenuRow {
    const entries = plan.games.map(({ entry }) => entry);
    return {
      id: name === undefined ? 'last night' : `saved ${name}`,
      label: name ?? 'Last time',
      help: `${titlesOf(plan)}: ${planSummary(plan)}.`,
      run: () => go({ entries, name, page: 'playlist' }),
    };
  }
  return [...(last ? [rowOf(last)] : []), ...saved.map((night) => rowOf(night, night.name))];
}

function entryRow(kit: Kit, entry: NightEntry, place: number): MenuRow {
  const planned = plannedAt(kit, place);
  const facts = [setUpText(entry), planned && seatingText(planned)].filter(Boolean).join('; ');
  return {
    id: `entry ${place}`,
    label: `${place + 1}. ${titleOf(kit.situation.games, entry.game)}`,
    value: planned && `${planned.minutes} min`,
    help: facts || 'Set it up, move it, or take it off.',
    run: () => kit.go({ ...kit.state, page: place }),
  };
}

function savingRows({ situation, state, go, send }: Kit): MenuRow[] {
  const { entries, name } = state;
  if (entries.length === 0 || !situation.may('saveNight')) return [];
  const save = { id: 'save', label: 'Save it…', run: () => go({ ...state, page: 'naming' }) };
  if (name === undefined) return [save];

  const forget = (): void =>
    send({ type: 'forgetNight', name }, () => go({ ...state, name: undefined }));
  return [save, { id: 'forget', label: `Forget ${name}`, confirm: 'It is deleted.', run: forget }];
}

function namingPage({ state, go, send }: Kit): MenuPage {
  const { entries } = state;
  return {
    kind: 'form',
    id: 'naming',
    title: 'Save the night',
    question: 'What shall it be called?',
    help: 'It takes the place of a saved night with the same name.',
    initial: state.name,
    maxLength: MAX_ROOM_NAME_LENGTH,
    action: 'Save',
    submit: (name) =>
      send({ type: 'saveNight', name, entries }, () => go({ entries, name, page: 'playlist' })),
    back: () => go({ ...state, page: 'playlist' }),
  };
}

function entryPage(kit: Kit, entry: NightEntry, place: number): MenuPage {
  const { situation, state, known, go } = kit;
  const amend = (changes: Partial<NightEntry>): void =>
    go({ ...state, entries: state.entries.with(place, { ...entry, ...changes }) });
  const leaveWith = (entries: Playlist) => () => go({ ...state, entries, page: 'playlist' });

  const planned = plannedAt(kit, place);
  const trouble = planned && seatingText(planned);
  const others = state.entries.toSpliced(place, 1);
  const lists = known?.packs?.ok ? known.packs.lists : [];
  const list = lists.find(({ games }) => games.includes(entry.game));

  return {
    kind: 'list',
    id: `entry ${place}`,
    title: `${place + 1}. ${titleOf(situation.games, entry.game)}`,
    notes: [
      { text: planned ? `About ${planned.minutes} min. This set-up is for this game alone.` : '' },
      ...(trouble ? [{ text: trouble, tone: 'warning' } as const] : []),
    ],
    rows: [
      ...rowsUnder(undefined, [
        place > 0 && {
          id: 'earlier',
          label: 'Play it earlier',
          run: leaveWith(others.toSpliced(place - 1, 0, entry)),
        },
        { id: 'off', label: 'Take it off', run: leaveWith(others) },
      ]),
      ...optionRows(findListed(situation.games, entry.game), { entry, planned }, amend),
      ...(list ? packRows(list, entry.packs ?? list.picked, (packs) => amend({ packs })) : []),
    ],
    back: leaveWith(state.entries),
  };
}

function optionRows(
  game: ListedGame | undefined,
  { entry, planned }: { readonly entry: NightEntry; readonly planned?: PlannedGame },
  amend: (changes: Partial<NightEntry>) => void,
): MenuRow[] {
  return Object.entries(game?.options ?? {}).map(([name, spec]) => {
    const value = entry.options?.[name] ?? planned?.setUp[name] ?? spec.default;
    const adjust = (step: -1 | 1): void =>
      amend({ options: { ...entry.options, [name]: stepped(spec, value, step) } });
    return {
      id: `option ${name}`,
      label: spec.label,
      help: settingHelp(name, spec, value),
      group: spec.group ?? 'Game',
      run: () => adjust(1),
      ...(spec.kind === 'switch'
        ? { isOn: value === true }
        : { value: settingText(name, value), adjust }),
    };
  });
}
