import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { until } from '../../daemon/src/testing/until.ts';
import { barriers, enter, SMALL_PHONE, tooWide } from './testing/browser.ts';
import { parties } from './testing/party.ts';
import { must } from './testing/table.ts';

const newParty = parties();

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).last().click();
}

async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

test('a phone founds a club, finds it after a crash, and reads and saves what it kept', async () => {
  const party = await newParty('--speed=50');
  const [bob, ann] = await Promise.all([party.player('bob'), party.device(SMALL_PHONE)]);
  await enter(ann, '/r/den', 'ann');
  await ann.getByText('Lobby queue').waitFor();
  await must(bob, { type: 'join', room: 'den' });
  await press(ann, 'Menu', /^Make it a club/, 'Found the club', /^Members/, /^bob/);
  await press(ann, /^Make a co-host/, 'Close');

  await until(() => bob.snapshot.room.club?.members[bob.snapshot.you.id].role === 'cohost');
  await must(bob, { type: 'planNight', games: ['bluffer'] }, { type: 'addBots', count: 1 });
  await must(bob, { type: 'start' });
  await until(() => bob.snapshot.room.results);
  await must(bob, { type: 'leave' });
  await press(ann, 'Menu', /^Leave the room/);
  await ann.getByText('Your clubs').waitFor();
  await party.restart();

  await ann.reload();
  await press(ann, /^den/, /^Club$/, /^History/, /^#1 Bluffer/);
  expect(JSON.parse(await savedBy(ann, /^Save the match/)).opening.names).toContain('bob');
  expect([...(await tooWide(ann)), ...(await barriers(ann))]).toEqual([]);

  await press(ann, 'Back', 'Back', /^Export/);
  expect(await savedBy(ann, /^Save the seasons/)).toMatch(/\bann\b/);
});

test('someone under a name that the club keeps comes in under another', async () => {
  const party = await newParty();
  const [ann, bob] = await Promise.all([party.player('ann'), party.player('bob')]);
  await must(ann, { type: 'join', room: 'den' });
  await must(bob, { type: 'join', room: 'den' });
  await must(ann, { type: 'setClub', on: true });
  await must(bob, { type: 'leave' });
  bob.close();

  const phone = await party.device();
  await enter(phone, '/r/den', 'bob');
  await press(phone, 'Come under another name');
  await phone.getByRole('textbox').fill('bobby');
  await phone.keyboard.press('Enter');
  expect(await phone.locator('.attendance').innerText()).toBe('Club: 3 members, all here but bob');
});
