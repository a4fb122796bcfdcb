import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { until } from '../../daemon/src/testing/until.ts';
import { barriers, enter, LARGE_SCREEN, PHONE, tooWide } from './testing/browser.ts';
import { parties } from './testing/party.ts';
import { must } from './testing/table.ts';

const newParty = parties();

const press = (page, name) => page.getByRole('button', { name }).last().click();
const alertOn = (page) => page.getByRole('alert').innerText();

/** ann is on a phone in a room that bob hosts. */
async function inTheDen(kind = PHONE) {
  const party = await newParty();
  const [bob, ann] = await Promise.all([party.player('bob'), party.device(kind)]);
  await must(bob, { type: 'join', room: 'den' });
  await enter(ann, '/r/den', 'ann');
  await ann.getByText('Lobby queue').waitFor();
  return { party, ann, bob };
}

test('the first screen is at most 150 kB gzipped, in no secure context', async () => {
  const page = await (await newParty()).device();
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('/r/den', { waitUntil: 'networkidle' });
  await page.getByLabel('Your name').waitFor();

  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  expect(await barriers(page)).toEqual([]);
});

test('a wrong password, a taken name and a wrong code each get their cure', async () => {
  const party = await newParty('--password=hunter2');
  const [first, second] = await Promise.all([party.device(), party.device()]);
  for (const page of [first, second]) {
    await enter(page, '/r/+AAAAA-BBBBB', 'ann');
    expect(await alertOn(page)).toMatch(/password.*Ask the host/);
    await page.getByLabel('Password').fill('hunter2');
    await page.keyboard.press('Enter');
    await page.getByText(page === first ? 'Join your friends' : 'Join as ann2').waitFor();
  }
  await press(second, 'Join as ann2');
  await second.getByText('Join your friends').waitFor();

  expect(await alertOn(second)).toMatch(/code.*\. .+\./);
  expect(second.url()).not.toContain('hunter2');
  expect(await barriers(second)).toEqual([]);
});

test('a kick and a ban say what happened', async () => {
  const { party, ann, bob } = await inTheDen();
  await must(bob, { type: 'kick', name: 'ann' });
  expect(await alertOn(ann)).toMatch(/removed/);

  await party.daemon.operate('ban', 'ann');
  await ann.getByText(/banned.*ask whoever runs it/).waitFor();
});

test("a player's markup stays text, and waits behind an unread count", async () => {
  const { ann, bob } = await inTheDen();
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  await must(bob, { type: 'say', text: markup });
  await press(ann, /1 unread/);

  await ann.getByRole('log').getByText(markup).waitFor();
  await ann.getByText('Everyone will hear you').waitFor();
  expect(await ann.locator('img, .chat b').count()).toBe(0);
  expect(await barriers(ann)).toEqual([]);
});

test('a reload, the back button and a restart all keep the seat and the draft', async () => {
  const { party, ann, bob } = await inTheDen(LARGE_SCREEN);
  const field = ann.getByLabel('Chat message');
  await field.fill('half a thought');
  await ann.reload();
  await field.waitFor();
  await ann.goBack();
  await party.restart();
  await field.press('Enter');

  const line = await until(() => bob.snapshot.lines.find(({ from }) => from === 'ann'));
  expect(line.text).toBe('half a thought');
  expect(await barriers(ann)).toEqual([]);
});

test('a line that is refused late leaves alone what was typed meanwhile', async () => {
  const { party, ann } = await inTheDen(LARGE_SCREEN);
  const field = ann.getByLabel('Chat message');
  await party.daemon.kill();
  await field.fill('/w nobody psst');
  await field.press('Enter');
  await field.fill('the next thought');
  await party.restart();

  await ann.getByText('Not sent: "/w nobody psst"').waitFor();
  expect(await field.inputValue()).toBe('the next thought');
});

test('a second tab takes the seat, and the first can take it back', async () => {
  const { ann } = await inTheDen();
  const second = await ann.context().newPage();
  await second.goto('/');
  await second.getByText('Lobby queue').waitFor();
  await press(ann, 'Play here instead');

  await ann.getByText('Lobby queue').waitFor();
  expect(await second.getByRole('heading', { name: /another tab/ }).innerText()).toMatch(/seat/);
});

test('a code moves the seat to another device, once', async () => {
  const { party, ann } = await inTheDen();
  await press(ann, 'Menu');
  await press(ann, 'Continue on another device');
  const link = `http://${await ann.locator('dialog .link-text').innerText()}`;

  const [laptop, late] = await Promise.all([party.device(LARGE_SCREEN), party.device()]);
  await laptop.goto(link);
  await laptop.getByText('you are number 2').waitFor();
  await ann.getByText(/another tab or device/).waitFor();
  await late.goto(link);

  expect(laptop.url()).toMatch(/\/r\/den$/);
  expect(await alertOn(late)).toMatch(/code/);
});

test('a code asks before it replaces the player whom a browser knows', async () => {
  const { ann } = await inTheDen();
  await press(ann, 'Menu');
  await press(ann, 'Continue on another device');
  await ann.goto(`http://${await ann.locator('dialog .link-text').innerText()}`);

  expect(await ann.getByRole('note').innerText()).toMatch(/plays as ann/);
  await press(ann, 'Stay ann');
  await ann.getByText('Lobby queue').waitFor();
});

test('a host opens a room, sets it up, starts and pauses, all from a phone', async () => {
  const ann = await (await newParty()).device({ ...PHONE, colorScheme: 'dark' });
  const steps = [
    'New room',
    'Open the room',
    'Choose a game',
    /^M?\s*Mafia/,
    'Settings',
    'Night: more',
    'Close',
    /^Add \d bots/,
    'Start',
    'Menu',
    'Pause',
  ];
  await enter(ann, '/', 'ann');
  for (const step of steps) {
    await press(ann, step);
    expect([...(await tooWide(ann)), ...(await barriers(ann))]).toEqual([]);
  }

  await ann.locator('.banner').getByText('Paused').waitFor();
  expect(await ann.title()).toContain("ann's room");
});
