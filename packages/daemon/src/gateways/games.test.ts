import { describe, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { connectSocket } from '../testing/socket-client.ts';
import { isSummary } from '../testing/tbgp-client.ts';
import { playOverSocket, playOverTbgp } from './testing/line-player.ts';
import { daemonStarter, nick } from './testing/stage.ts';
import { unhurried } from './testing/unhurried.ts';

const start = daemonStarter();

/** Who plays, a line that only real play brings about, and each score's form. */
const TABLES = {
  mafia: { players: 5, played: /^GAMEMSG You voted for \w+$/, score: /^(won|lost|drew) \(\w+\)$/ },
  codebreaker: { players: 2, played: /^GAMEMSG You cracked the code in/, score: /^\d guess(es)?$/ },
  bluffer: { players: 3, played: /^GAMEMSG (correct|wrong)! \+\d+pts$/, score: /^\d+pts$/ },
  pawns: { players: 2, played: /^GAMEMSG Congratulations, You Won/, score: /^[0-3] wins?$/ },
  bingo: { players: 3, played: /^GAMEMSG Drawing: [BINGO]\d+$/, score: /^(won|lost)$/ },
  pawncup: { players: 3, played: /^GAMEMSG \w+ beat \w+$/, score: /^[1-3] wins? \([+-]?\d\)$/ },
  expedition: {
    players: 5,
    played: /^GAMEMSG Expedition 3 succeeded/,
    score: /^(won|lost) \(\w+\)$/,
  },
  punchline: { players: 3, played: /^GAMEMSG ".+" by \w+: a clean sweep/, score: /^\d+pts$/ },
  dice: { players: 3, played: /^GAMEMSG \w+ calls /, score: /^(won \(\d dic?e\)|out)$/ },
};

async function seatOverTbgp(daemon, names) {
  const clients = [];
  for (const name of names) {
    const client = await nick(daemon, name);
    playOverTbgp(client, name);
    await client.must('JOIN den');
    clients.push(client);
  }
  return clients;
}

/** Sets the game up before anyone else is queued, so that it cannot start by itself. */
function openRoom(daemon, game) {
  const settings = unhurried(game).map(([option, value]) => `SET ${option} ${value}`);
  return nick(daemon, 'host', 'WATCH den', `GAME ${game.id}`, ...settings);
}

async function expectPlayedOut(game, names, host, clients) {
  const { played, score } = TABLES[game.id];
  if (!host.lines.some(isSummary)) await host.send(`STARTGAME ${game.id.toUpperCase()}`);

  const everyone = [host, ...clients];
  const summaries = await Promise.all(
    everyone.map((one) => one.until(() => one.lines.find(isSummary))),
  );
  expect(new Set(summaries).size).toBe(1);

  const standings = summaries[0].split('Summary: ')[1].split(', ');
  expect(standings.map((standing) => standing.split(': ')[0]).sort()).toEqual(names);
  for (const standing of standings) expect(standing.split(': ')[1]).toMatch(score);

  const lines = everyone.flatMap((client) => client.lines);
  expect(
    lines.filter((line) => !/^(SYSMSG|GAMEMSG|USRMSG|ASKTXT|ASKCHOICES) \S/.test(line)),
  ).toEqual([]);
  return {
    summary: standings.join(', '),
    isPlayed: (texts) => texts.some((text) => played.test(text)),
    lines,
  };
}

describe.each(GAMES)('$title', (game) => {
  const names = ['ann', 'bob', 'cy', 'dee', 'eve'].slice(0, TABLES[game.id].players);

  test('is played to the end over raw TCP, from its lines alone', async () => {
    const daemon = await start({ speed: 50 });
    const host = await openRoom(daemon, game);
    const clients = await seatOverTbgp(daemon, names);

    const { isPlayed, lines } = await expectPlayedOut(game, names, host, clients);
    expect(isPlayed(lines)).toBe(true);
  });

  test('is played by TBGP and socket.io players in one room', async () => {
    const daemon = await start({ speed: 50 });
    const host = await openRoom(daemon, game);
    const ann = await connectSocket(daemon.port, { name: 'ann' });
    playOverSocket(ann);
    await ann.must({ type: 'join', room: 'den' });
    const clients = await seatOverTbgp(daemon, names.slice(1));

    const { summary, isPlayed, lines } = await expectPlayedOut(game, names, host, clients);
    const heard = await ann.until(() => ann.lines.find(({ kind }) => kind === 'summary'));
    expect(heard.text).toBe(summary);
    expect(isPlayed([...lines, ...ann.lines.map(({ text }) => `GAMEMSG ${text}`)])).toBe(true);
  });
});
