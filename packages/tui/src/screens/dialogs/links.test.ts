import { expect, test } from '@jest/globals';
import { qrLines } from '@parlor/core/text';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf, must } from '../../testing/rooms.ts';
import { LARGE } from '../../testing/screen.ts';

const { openApp } = screens();
const ROOT = 'http://192.0.2.7:4270/';

async function lobbyWith(web, setup, room = lobbyOf(2)) {
  const screen = await openApp(room, 'ann', setup);
  await screen.after(() => (screen.connection.web = web));
  return screen;
}

const linkTo = (room) => `${ROOT}r/${room.room.invitation ?? room.room.name}`;
const showsCodeOf = (screen, link) => qrLines(link).every((line) => screen.text.includes(line));

test('a large lobby shows the QR code of its link, white on black', async () => {
  const room = lobbyOf(2);
  const screen = await lobbyWith({ url: ROOT, isLocal: false }, { size: LARGE }, room);
  expect(showsCodeOf(screen, linkTo(room))).toBe(true);
  expect(screen.frame).toContain('48;5;16');
});

test('a small lobby shows the link, and its menu the whole QR code', async () => {
  const room = lobbyOf(2);
  must(room.command('ann', { type: 'setPrivate', private: true }));
  const screen = await lobbyWith({ url: ROOT, isLocal: false }, {}, room);
  expect(screen.text).toContain(linkTo(room));

  await screen.type('<escape>');
  await screen.click('Show the QR code');
  expect(showsCodeOf(screen, linkTo(room))).toBe(true);
});

test("the streamer's switch hides the link", async () => {
  const setup = { size: LARGE, preferences: { streamer: true } };
  const room = lobbyOf(2);
  must(room.command('ann', { type: 'setPrivate', private: true }));
  const screen = await lobbyWith({ url: ROOT, isLocal: false }, setup, room);
  expect(screen.text).not.toContain(room.room.invitation);
  expect(showsCodeOf(screen, linkTo(room))).toBe(false);
});

test('a daemon on loopback is said to be out of reach of phones', async () => {
  const screen = await lobbyWith({ url: 'http://127.0.0.1:4270/', isLocal: true });
  expect(screen.text).toMatch(/Phones cannot reach[^]*--host/);
});

test('the menu gives a code and a QR code to continue on another device', async () => {
  const facts = { transfer: { code: 'ABCD-2345', seconds: 300 } };
  const screen = await lobbyWith({ url: ROOT, isLocal: false }, { facts, size: LARGE });
  await screen.type('<escape>');
  await screen.click('Continue on another device');
  expect(screen.text).toContain('Code ABCD-2345 works once');
  expect(showsCodeOf(screen, `${ROOT}#continue=ABCD-2345`)).toBe(true);
});
