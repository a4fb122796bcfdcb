import { expect, test } from '@jest/globals';
import { readGameLog } from '../../daemon/src/testing/read-logs.ts';
import { connectTbgp } from '../../daemon/src/testing/tbgp-client.ts';
import { until } from '../../daemon/src/testing/until.ts';
import { barriers, enter, tooWide } from './testing/browser.ts';
import { listedGames, parties } from './testing/party.ts';
import { answerEveryPrompt, pressKeys, touch } from './testing/players.ts';
import { must, prepare, start } from './testing/table.ts';

const SPEED = 30;
/** Twenty real seconds, after which a turn that nobody here knows how to take runs out. */
const TURN_SECONDS = 20 * SPEED;

/** A key that was already on its way may have closed the results. */
const AFTER_A_MATCH = /Results|Match over|Lobby queue/;

const newParty = parties();
const games = await listedGames();

async function overTbgp({ daemon, machine }, ...lines) {
  const client = await connectTbgp(daemon.tbgpPort);
  machine.onClose(() => client.close());
  answerEveryPrompt(client);
  return { client, token: await client.must(...lines, 'TOKEN') };
}

/** ann has a phone, bob a terminal and cy `nc`. Where there are two seats, cy looks on. */
async function seat(game) {
  const party = await newParty(`--speed=${SPEED}`);
  const [host, phone] = await Promise.all([party.player('host'), party.device()]);
  const isHere = (name) => Object.values(host.snapshot.room.members).some((m) => m.name === name);
  await prepare(host, game, TURN_SECONDS);

  await enter(phone, `/r/${game.id}`, 'ann');
  await until(() => isHere('ann'));
  const terminal = party.machine.tui([
    'connect',
    party.daemon.address,
    '--name=bob',
    `--room=${game.id}`,
  ]);
  await until(() => isHere('bob'));
  const way = game.table.maxSeats > 2 ? 'JOIN' : 'WATCH';
  const line = await overTbgp(party, 'NICK cy', `${way} ${game.id}`);
  // Of three, one would have a bye in the only round, and make no move.
  if (game.id === 'pawncup') await must(host, { type: 'addBots', count: 1 });
  await start(host, game);
  await until(() => host.snapshot.room.match);
  return { party, host, phone, terminal, line };
}

function movesOf({ daemon }, name) {
  return readGameLog(daemon.dataDir).filter(
    (entry) => entry.name === name && entry.match && !/time|miss|forfeit/i.test(entry.action),
  );
}

async function playToTheEnd({ host, phone, terminal }) {
  const isOver = () => host.snapshot.room.results !== null;
  const keys = setInterval(() => pressKeys(terminal), 200);
  try {
    while (!isOver() && !phone.isClosed()) await touch(phone);
  } finally {
    clearInterval(keys);
  }
  return host.snapshot.room.results;
}

test.each(games)(
  '$title is played to its end from a phone, a terminal and TBGP',
  async (game) => {
    const table = await seat(game);
    const { party, phone, terminal, line } = table;
    const results = await playToTheEnd(table);

    await phone.locator('.results').getByText(results.headline).waitFor();
    await terminal.until(AFTER_A_MATCH);
    await line.client.next(/Summary: /);
    expect(results.isVoid).toBe(false);
    expect(movesOf(party, 'ann')).not.toEqual([]);
    expect(await tooWide(phone)).toEqual([]);
    expect(await barriers(phone)).toEqual([]);
  },
  240_000,
);

test('a match goes on to its end for all three after kill -9', async () => {
  const table = await seat(games[0]);
  const { party, phone, terminal, line } = table;
  await phone.locator('[data-page=match]').waitFor();

  await party.daemon.kill();
  await phone.getByText('Connection lost').waitFor();
  await party.restart();
  const { client } = await overTbgp(party, `RESUME ${line.token}`);
  await phone.getByText('Connection lost').waitFor({ state: 'hidden' });
  const before = movesOf(party, 'ann').length;
  const results = await playToTheEnd(table);

  await phone.locator('.results').getByText(results.headline).waitFor();
  await terminal.until(AFTER_A_MATCH);
  await client.next(/Summary: /);
  expect(results).toMatchObject({ number: 1, isVoid: false });
  expect(movesOf(party, 'ann').length).toBeGreaterThan(before);
}, 240_000);
