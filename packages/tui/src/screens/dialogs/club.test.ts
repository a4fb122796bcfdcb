import { expect, jest, test } from '@jest/globals';
import { refuse } from '@parlor/core';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf, must } from '../../testing/rooms.ts';
import { LARGE, NARROW } from '../../testing/screen.ts';

const { openApp } = screens();

const SEASON = {
  number: 1,
  seasons: 1,
  matches: 3,
  closedAt: null,
  champions: [],
  table: [
    { rank: 1, name: 'bob', points: 12, played: 3, won: 2 },
    { rank: 2, name: 'ann', points: 4, played: 3, won: 1 },
  ],
};

function clubOf(size) {
  const room = lobbyOf(size);
  must(room.command('ann', { type: 'setClub', on: true }));
  return room;
}

function rolesIn({ room }) {
  return Object.values(room.club.members).map(({ name, role }) => `${name} ${role}`);
}

async function clickThrough(screen, ...labels) {
  for (const label of labels) await screen.click(label);
}

test('a host founds a club, and is offered its export before ending it', async () => {
  const room = lobbyOf(2);
  const exportClub = { fileName: 'den.json', text: '{"club":1}' };
  const screen = await openApp(room, 'ann', { size: LARGE, facts: { exportClub } });
  await clickThrough(screen, 'Esc menu', 'Make it a club', 'Found the club');
  expect(rolesIn(room)).toEqual(['ann founder', 'bob member']);

  await clickThrough(screen, 'End the club', 'Save the club as JSON', 'End it for good');
  expect(screen.platform.files.get('den.json')).toBe(exportClub.text);
  expect(room.room.club).toBeDefined();
  await screen.type('<enter>');
  expect(room.room.club).toBeUndefined();
});

test('a founder names a co-host, and merges a member who came back without their token', async () => {
  const room = clubOf(3);
  must(room.command('cy', { type: 'leave' }));
  must(room.join('newcy'));
  const screen = await openApp(room, 'ann', { size: NARROW });
  expect(screen.text).toContain('Club: 4 members, all here but cy');

  await clickThrough(screen, '4 Club', 'Members', 'bob', 'Make a co-host');
  await screen.type('<end><enter>');
  await clickThrough(screen, 'Merge with', 'newcy');
  await screen.type('<enter>');
  expect(rolesIn(room)).toEqual(['ann founder', 'bob cohost', 'cy member']);
  expect(room.room.club.members[room.idOf('newcy')].name).toBe('cy');
});

test('a member reads the season on a small screen, and is offered no change', async () => {
  const screen = await openApp(clubOf(3), 'bob', { size: NARROW, facts: { season: SEASON } });
  await screen.click('2 Club');
  expect(screen.text).toContain('Season 1: bob leads with 12 points.');

  await screen.type('<enter>');
  expect(screen.text).toMatch(/points played +won.*\n.*1\. bob +12 +3 +2/);
  expect(screen.text).not.toContain('Close the season');

  await clickThrough(screen, 'Esc back', 'Members', 'cy');
  expect(screen.text).toContain('Record');
  expect(screen.text).not.toMatch(/Remove|Bar|co-host/);
});

test('a kept name leads to the form for another, and back to the club', async () => {
  const room = clubOf(2);
  const screen = await openApp(room, 'zed', {
    facts: { clubs: { clubs: [{ name: 'den', role: 'member', people: 2 }] } },
  });
  expect(screen.text).toMatch(/Your clubs.*\n.*▸ den +member · 2 here/);

  const send = jest.spyOn(screen.connection, 'send');
  send.mockResolvedValueOnce(refuse('name-kept', 'That name is kept.'));
  await screen.type('<enter>');
  await screen.click('Come under another name');
  await screen.type('zoe<enter>');
  expect(screen.platform.visits.at(-1).name).toBe('zoe');
  expect(screen.connection.sent).toEqual([{ type: 'join', room: 'den' }]);
});

test('the history turns to its older page and back', async () => {
  const screen = await openApp(clubOf(2), 'bob', {
    facts: { history: { page: 1, pages: 2, matches: [] } },
  });
  const ask = jest.spyOn(screen.connection, 'ask');
  await clickThrough(screen, '2 Club', 'History', 'Older matches');
  expect(screen.text).toContain('History · 2 of 2');
  expect(screen.text).not.toContain('Older matches');

  await screen.click('Newer matches');
  const pages = ask.mock.calls.flatMap(([query]) => query.page ?? []);
  expect(pages).toEqual([1, 2, 1]);
});

test('a host goes back to their club, not to a new room', async () => {
  const launch = { start: 'host', reach: 'machine', name: 'zed' };
  const facts = { clubs: { clubs: [{ name: 'den', role: 'founder', people: 0 }] } };
  const screen = await openApp(clubOf(2), 'zed', { launch, facts });
  expect(screen.connection.sent).toEqual([{ type: 'join', room: 'den' }]);
});
