import { expect, test } from '@jest/globals';
import { Repeats } from '@parlor/core/json';
import { TERSE } from '@parlor/core/protocol';
import { until } from '../../daemon/src/testing/until.ts';
import { barriers, enter, LARGE_SCREEN, SMALL_PHONE, tooWide } from './testing/browser.ts';
import { listedGames, parties } from './testing/party.ts';
import { textFor, touch } from './testing/players.ts';
import { must, prepare, start } from './testing/table.ts';

const NAMES = Array.from('ABCDEFGHJKLN', (letter) => letter.padEnd(20, 'W'));
const PHASES = 3;

const newParty = parties();
const games = await listedGames();

/** All that a page is sent, with its packing undone. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) => {
    const repeats = new Repeats();
    socket.on('framereceived', ({ payload }) => {
      const [event, body] = payload.startsWith('42[') ? JSON.parse(payload.slice(2)) : [];
      const terse = { u: () => body, r: () => repeats.unpack(body) }[event]?.();
      heard.push(terse === undefined ? payload : JSON.stringify(TERSE.decode(terse)));
    });
  });
  return heard;
}

async function answer(player) {
  const prompt = player.snapshot.room?.prompt;
  if (prompt?.text) {
    await player.send({ type: 'write', prompt: prompt.id, text: textFor(prompt.question) });
  } else if (prompt) {
    await player.send({ type: 'choose', prompt: prompt.id, choice: prompt.choices[0].key });
  }
}

/** Twelve players with the widest names, one of them on the smallest phone, and a stage. */
async function crowd(game, colorScheme) {
  const party = await newParty('--speed=5');
  const host = await party.player('host');
  const phone = await party.device({ ...SMALL_PHONE, colorScheme });
  const stage = await party.device({ ...LARGE_SCREEN, colorScheme });
  const heard = overhear(stage);
  await prepare(host, game, 3600);

  await Promise.all([stage.goto(`/stage/${game.id}`), enter(phone, `/r/${game.id}`, NAMES[0])]);
  await Promise.all([stage.locator('.stage').waitFor(), phone.locator('.room').waitFor()]);
  const players = await Promise.all(NAMES.slice(1).map(party.player));
  for (const player of players) await must(player, { type: 'join', room: game.id });
  return { host, phone, stage, heard, players };
}

const cases = games.map((game, index) => ({ game, scheme: index % 2 ? 'dark' : 'light' }));

test.each(cases)(
  'twelve long names fit $game.title at 320 px, in $scheme',
  async ({ game, scheme }) => {
    const { host, phone, stage, heard, players } = await crowd(game, scheme);
    expect(await tooWide(phone)).toEqual([]);
    await start(host, game);
    await phone.locator('[data-page=match]').waitFor();

    for (let phase = 0; phase < PHASES; phase++) {
      expect([...(await tooWide(phone)), ...(await tooWide(stage))]).toEqual([]);
      await Promise.all(players.map(answer));
      if (await phone.locator('.prompt[data-pressing=true]').isVisible()) await touch(phone);
      if (await phone.locator('.confirm').isVisible()) await touch(phone);
    }
    expect([...(await barriers(phone)), ...(await barriers(stage))]).toEqual([]);
    expect(heard.join()).toContain(NAMES[1]);
    expect(heard.join()).not.toMatch(/"(?:isSecret|secret|secretTurn|prompt)":(?!null)/);
  },
);

test('the stage gets no role, secret chat or whisper, and a phone covers them', async () => {
  const game = games.find(({ id }) => id === 'mafia');
  const { host, phone, stage, heard, players } = await crowd(game, 'light');
  await must(players[0], { type: 'say', text: 'good evening' });
  await must(players[0], { type: 'whisper', to: NAMES[0], text: 'psst whisper' });
  await start(host, game);
  const plotter = await until(() => players.find(({ snapshot }) => snapshot.room.isChannelSecret));
  await must(plotter, { type: 'say', text: 'psst plot' });

  const cover = phone.getByRole('button', { name: /role is hidden/ });
  await cover.waitFor();
  expect(await phone.locator('body').innerText()).not.toMatch(/Your Role:|psst/);
  await cover.click();
  await phone
    .locator('.secrets')
    .getByText(/Your Role:/)
    .waitFor();

  await must(host, { type: 'pause' });
  await stage.getByText('Paused').first().waitFor();
  const secrets = players.flatMap(({ snapshot }) => snapshot.lines.filter((line) => line.isSecret));
  expect(secrets.length).toBeGreaterThan(players.length);
  expect(secrets.filter(({ text }) => heard.join().includes(text))).toEqual([]);
  expect(heard.join()).not.toMatch(/psst|Your Role/);
  expect(heard.join()).toContain('good evening');
});
