// The pages on which a club's members are listed, and given or denied a place.
import { rankOf, ROLE_NAMES, rosterOf } from '@parlor/core/club';
import { isGuest, membersOf, type CommandOf, type KnownMember } from '@parlor/core/protocol';
import { roleIn } from '../clubs.ts';
import type { Situation } from '../situation.ts';
import { goBack, opening, type ClubKit } from './club-pages.ts';
import { rowsUnder, type ListPage, type MaybeRow } from './paged-menu.ts';

type Change = CommandOf<'changeMember'>['change'];

function peopleHere({ room }: Situation): KnownMember[] {
  return membersOf(room).filter(({ isBot, isAway }) => !isBot && !isAway);
}

function isHere(situation: Situation, id: string): boolean {
  return peopleHere(situation).some((person) => person.id === id);
}

function outranks({ room, you, may }: Situation, id: string): boolean {
  return may('changeMember') && rankOf(room, you.id) > rankOf(room, id);
}

/** The name that the club keeps, or a guest's own. */
function nameOf({ room }: Situation, id: string): string | undefined {
  return (room.club?.members[id] ?? room.members[id])?.name;
}

/** A merged member plays under their new name, and the club keeps the old one. */
function labelOf({ room }: Situation, id: string, kept: string): string {
  const tonight = room.members[id]?.name ?? kept;
  return tonight === kept ? kept : `${kept} (as ${tonight})`;
}

export function membersPage(kit: ClubKit): ListPage {
  const { situation, known, send } = kit;
  const { room, may } = situation;
  const roster = rosterOf(room.club ?? { members: {} }).sort(
    (one, other) => rankOf(room, other.id) - rankOf(room, one.id),
  );
  const guests = peopleHere(situation).filter(({ id }) => isGuest(room, id));
  const barred = known?.members?.ok ? known.members.barred : [];

  const rowOf = (id: string, name: string, value?: string): MaybeRow => ({
    id,
    label: labelOf(situation, id, name),
    value,
    run: opening(kit, { page: 'member', id }),
  });
  const membersWho = (areHere: boolean): MaybeRow[] =>
    roster
      .filter(({ id }) => isHere(situation, id) === areHere)
      .map(({ id, name, role }) =>
        rowOf(id, name, role === 'member' ? undefined : ROLE_NAMES[role]),
      );
  const barredRow = (name: string): MaybeRow => ({
    id: `barred ${name}`,
    label: name,
    ...(may('changeMember') && {
      help: 'Lift the bar.',
      confirm: `${name} may come back.`,
      run: () => send({ type: 'changeMember', change: 'unbar', name }),
    }),
  });

  return {
    kind: 'list',
    id: 'members',
    title: 'Members',
    notes: [],
    rows: [
      ...rowsUnder('Here', membersWho(true)),
      ...rowsUnder(
        'Guests',
        guests.map(({ id, name }) => rowOf(id, name)),
      ),
      ...rowsUnder('Not here', membersWho(false)),
      ...rowsUnder('Barred', barred.map(barredRow)),
    ],
  };
}

export function memberPage(kit: ClubKit, id: string): ListPage {
  const { situation, send } = kit;
  const name = nameOf(situation, id);
  if (name === undefined) return membersPage(kit);

  const role = situation.room.club?.members[id]?.role;
  const isBelow = outranks(situation, id);
  const mayAppoint = isBelow && role !== undefined && roleIn(situation) === 'founder';
  const change = (
    to: Change,
    label: string,
    words: { help?: string; confirm?: string },
  ): MaybeRow => ({
    id: to,
    label,
    ...words,
    run: () => send({ type: 'changeMember', change: to, name }, () => goBack(kit)),
  });

  return {
    kind: 'list',
    id: `member ${id}`,
    title: `${name} · ${role ? ROLE_NAMES[role] : 'guest'}`,
    notes: [],
    rows: rowsUnder(undefined, [
      role && {
        id: 'career',
        label: 'Record',
        help: 'By game, and head to head.',
        run: opening(kit, { page: 'career', name }),
      },
      isBelow &&
        !role &&
        change('add', 'Make a member', { help: 'The club keeps their name and points.' }),
      mayAppoint &&
        (role === 'cohost'
          ? change('demote', 'Make a plain member', { help: 'They stop being a co-host.' })
          : change('cohost', 'Make a co-host', { help: 'They may change settings and members.' })),
      isBelow &&
        role &&
        !isHere(situation, id) && {
          id: 'merge',
          label: 'Merge with a newcomer…',
          help: `If ${name} lost their token, and is here under another name.`,
          run: opening(kit, { page: 'merge', id }),
        },
      mayAppoint &&
        change('founder', 'Make the founder', {
          help: 'Hand the club over.',
          confirm: `${name} will run the club, with you as a co-host.`,
        }),
      isBelow &&
        role &&
        change('remove', 'Remove', {
          help: 'They may come again.',
          confirm: `${name} stops being a member.`,
        }),
      isBelow &&
        change('bar', 'Bar', {
          help: 'Remove them, and keep them out.',
          confirm: `${name} cannot come back until the bar is lifted.`,
        }),
    ]),
  };
}

export function mergePage(kit: ClubKit, id: string): ListPage {
  const { situation, send, go } = kit;
  const name = nameOf(situation, id);
  if (name === undefined) return membersPage(kit);

  const newestFirst = peopleHere(situation)
    .filter((person) => person.id !== id && outranks(situation, person.id))
    .toReversed();
  const showMembers = (): void => go({ page: 'members', from: { page: 'front' } });
  return {
    kind: 'list',
    id: `merge ${id}`,
    title: `Who is ${name} now?`,
    notes: [
      { text: `${name} first joins under another name, and then gets their role and points back.` },
    ],
    rows: newestFirst.map((heir) => ({
      id: heir.id,
      label: heir.name,
      confirm: `${heir.name} and ${name} become one member, for good.`,
      run: () => send({ type: 'mergeMember', name, into: heir.name }, showMembers),
    })),
  };
}
