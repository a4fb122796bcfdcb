import { expect, test } from '@jest/globals';
import { isClosed, listingOf, nextScheduledEvent } from '../room/index.ts';
import { TestRoom } from '../testing/room.ts';
import { MAX_CLUB_MEMBERS } from './limits.ts';

const member = (change, name) => ({ type: 'changeMember', change, name });
const LEAVE = { type: 'leave' };
const GRACE = { type: 'set', option: 'graceSeconds', value: 30 };

/** ann founds it, and bob is a co-host. */
function club() {
  const room = new TestRoom(['ann', 'bob', 'cy']);
  room.command('ann', { type: 'setClub', on: true });
  room.command('ann', member('cohost', 'bob'));
  return room;
}

function emptyClub(...commands) {
  const room = club();
  for (const command of commands) expect(room.command('ann', command).ok).toBe(true);
  for (const name of ['cy', 'bob', 'ann']) room.command(name, LEAVE);
  return room;
}

const rolesIn = ({ room }) =>
  Object.fromEntries(Object.values(room.club.members).map(({ name, role }) => [name, role]));
const hostOf = ({ room }) => room.members[room.host].name;

test('an empty club stays open, without its bots and with nothing to wake for', () => {
  const { room, games } = emptyClub(
    { type: 'addBots', count: 2 },
    { type: 'chooseGame', game: 'mafia' },
  );
  expect(isClosed(room)).toBe(false);
  expect(room).toMatchObject({ game: 'mafia', results: null });
  expect(room.members).toEqual({});
  expect(nextScheduledEvent(room, games)).toBeNull();
});

test('a stranger in an empty club can change nothing, start nothing and see no member', () => {
  const room = emptyClub({ type: 'chooseGame', game: 'codebreaker' });
  const { club: before, matches } = room.room;
  room.join('eve');
  for (const command of [
    GRACE,
    { type: 'start', game: 'bluffer' },
    { type: 'chooseGame', game: 'pawns' },
    { type: 'setPrivate', private: true },
    { type: 'setClub', on: false, confirmed: true },
    { type: 'addItem', list: 'questions', values: ['Why?', 'because'] },
    { type: 'endSeason' },
    member('add', 'eve'),
    { type: 'mergeMember', name: 'ann', into: 'eve' },
  ]) {
    expect(room.command('eve', command)).toMatchObject({ code: 'members-only' });
  }
  room.wait(600);

  expect(room.room).toMatchObject({ matches, club: before });
  expect(room.sceneView('eve').club.members).toEqual({});
  expect(listingOf(room.room, room.games).hasSpace).toBe(false);
});

test('the chair goes to a member before a guest, and to a co-host before a member', () => {
  const room = emptyClub();
  const hosts = ['eve', 'cy', 'bob', 'ann'].map((name) => room.join(name).ok && hostOf(room));
  expect(hosts).toEqual(['eve', 'cy', 'bob', 'bob']);
  expect(rolesIn(room).eve).toBeUndefined();

  room.command('bob', LEAVE);
  expect(hostOf(room)).toBe('ann');
  expect(room.command('ann', { type: 'handOver', name: 'cy' }).code).toBe('unfit-host');
});

test('a member runs the evening, but changes nothing that is kept', () => {
  const room = emptyClub({ type: 'setPrivate', private: true });
  const { invitation } = room.room;
  room.join('cy');
  room.join('eve', { invitation });

  for (const command of [GRACE, member('bar', 'eve'), { type: 'forgetNight', name: 'usual' }]) {
    expect(room.command('cy', command).message).toMatch(/founder or a co-host/);
  }
  expect(room.command('cy', { type: 'start', game: 'pawns' }).ok).toBe(true);
  expect(room.command('cy', { type: 'kick', name: 'eve' }).ok).toBe(true);
  expect(room.room.invitation).toBe(invitation);
});

test('whoever joins in front of a co-host belongs, and whoever watches does not', () => {
  const room = club();
  room.join('dee');
  room.join('eve', { watches: true });
  expect(rolesIn(room)).toEqual({ ann: 'founder', bob: 'cohost', cy: 'member', dee: 'member' });
});

test('a full club takes guests only, and says so', () => {
  const room = club();
  for (let number = 3; number <= MAX_CLUB_MEMBERS; number++) room.join(`p${number}`);
  expect(Object.keys(room.room.club.members)).toHaveLength(MAX_CLUB_MEMBERS);
  expect(room.heard('p100')).toContain('A club has at most 100 members.');
});

test.each(['cy', 'CY', 'сy'])('the name %s is kept for its member', (name) => {
  const reply = emptyClub().step({ type: 'enter', id: 'other', name, watches: false });
  expect(reply.code).toBe('name-kept');
});

test.each([
  [member('remove', 'ann'), 'outranked'],
  [member('bar', 'ann'), 'outranked'],
  [{ type: 'kick', name: 'ann' }, 'outranked'],
  [member('cohost', 'cy'), 'not-founder'],
  [member('founder', 'bob'), 'not-founder'],
  [{ type: 'setClub', on: false, confirmed: true }, 'not-founder'],
  [{ type: 'mergeMember', name: 'ann', into: 'bob' }, 'outranked'],
])('a co-host cannot take the club by %j', (command, code) => {
  const room = club();
  room.drop('ann');
  expect(room.command('bob', command).code).toBe(code);
});

test('a bar outlasts the evening, under any token, until it is lifted', () => {
  const room = club();
  room.command('bob', member('bar', 'cy'));
  room.wait(86_400);
  expect(room.join('cy').code).toBe('barred');
  expect(room.step({ type: 'enter', id: 'new', name: 'Cy', watches: true }).code).toBe('barred');

  room.command('bob', member('unbar', 'CY'));
  expect(room.join('cy').ok).toBe(true);
});

test('the founder leaves the club only after naming another', () => {
  const room = club();
  expect(room.command('ann', { type: 'leaveClub' }).code).toBe('founder-stays');
  room.command('ann', member('founder', 'cy'));
  room.command('ann', { type: 'leaveClub' });
  expect(rolesIn(room)).toEqual({ bob: 'cohost', cy: 'founder' });
});

test('ending a club asks first, and offers the export', () => {
  const room = club();
  expect(room.command('ann', { type: 'setClub', on: false }).message).toContain('CLUBEXPORT json');
  expect(room.room.club).toBeDefined();
  room.command('ann', { type: 'setClub', on: false, confirmed: true });
  expect(room.sceneView('bob').club).toBeUndefined();
});

test('a co-host who is not the host neither moderates nor stops the moderator', () => {
  const room = club();
  expect(room.command('bob', { type: 'moderate', on: true }).code).toBe('not-host');
  room.command('ann', { type: 'moderate', on: true });
  expect(room.command('bob', { type: 'moderate', on: false }).code).toBe('not-host');
  expect(room.room.moderator.id).toBe(room.idOf('ann'));
});
