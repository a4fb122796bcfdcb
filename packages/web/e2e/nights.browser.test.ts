import { expect, test } from '@jest/globals';
import { until } from '../../daemon/src/testing/until.ts';
import { barriers, enter, SMALL_PHONE, tooWide } from './testing/browser.ts';
import { parties } from './testing/party.ts';
import { must } from './testing/table.ts';

const newParty = parties();

test('a host on a phone adds a question, and plans a night that plays it', async () => {
  const party = await newParty();
  const [bob, ann] = await Promise.all([party.player('bob'), party.device(SMALL_PHONE)]);
  const press = (name) => ann.getByRole('button', { name }).last().click();
  await enter(ann, '/r/den', 'ann');
  await ann.getByText('Lobby queue').waitFor();
  await must(bob, { type: 'join', room: 'den' });

  for (const name of ['Menu', /^Packs/, /^Add a question/]) await press(name);
  for (const [name, text] of [
    [/^Question/, 'Who built the ark?'],
    [/^Answer/, 'Noah'],
    [/^Wrong/, ''],
  ]) {
    await ann.getByRole('textbox', { name }).fill(text);
    await ann.keyboard.press('Enter');
  }
  await ann.getByRole('button', { name: /Who built the ark/ }).waitFor();

  for (const name of ['Close', 'Plan a night', /^Bluffer/, /^1\. Bluffer/]) await press(name);
  for (const name of ['Questions: less', 'Questions: less']) await press(name);
  await ann.getByRole('switch', { name: 'members (1)' }).click();
  expect([...(await tooWide(ann)), ...(await barriers(ann))]).toEqual([]);
  for (const name of ['Back', 'Begin the night', 'Start']) await press(name);

  await ann.getByText('wrote this one, and sits it out').first().waitFor();
  await until(() => bob.snapshot.room.prompt?.question === 'Who built the ark?');
});
