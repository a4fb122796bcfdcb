import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { parseMatchFile, verifyMatch } from '@parlor/core/match';
import { readGameLog } from '../testing/read-logs.ts';
import { connectSocket } from '../testing/socket-client.ts';
import { daemonStarter, nick } from './testing/stage.ts';

const start = daemonStarter();

const SECRET = /(: |\()Detective|chose to|"badges"|my secret/;

test('what a moderator sees reaches no spectator, stage or log, and the export verifies', async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', 'JOIN den', 'MODERATE on', 'CLOCKS off', 'BOT 7');
  const sam = await nick(daemon, 'sam', 'WATCH den');
  const fan = await connectSocket(daemon.port, { protocol: 2, name: 'fan' });
  await fan.must({ type: 'join', room: 'den', watch: true });
  const stage = await connectSocket(daemon.port, { protocol: 2, stage: 'den' });

  await ann.must('GAME mafia', 'SET club on', 'STARTGAME', 'NOTE my secret', 'NEXT', 'LOOK');
  await ann.next(/^GAMEMSG \w+: Detective$/);
  await ann.next(/ chose to /);
  await ann.must('MSG Wake up');
  await Promise.all([fan.hears(/Wake up/), stage.hears(/Wake up/)]);
  await sam.must('LOOK', 'VOTES', 'NOTES', 'WHO');

  expect(sam.lines).toContain('GAMEMSG ann is moderating, with the clocks off');
  expect(await sam.send('NEXT')).toBe('SYSMSG NEXT REJECTED Only the moderator, ann, can do that.');
  expect(sam.lines.join('\n')).not.toMatch(SECRET);
  expect([...fan.received, ...stage.received].join('\n')).not.toMatch(SECRET);
  expect(JSON.stringify(readGameLog(daemon.dataDir))).not.toMatch(SECRET);

  expect(sam.lines).toContain('GAMEMSG Only bots are still playing. SKIP goes to the end');
  await ann.must('SKIP');
  const file = parseMatchFile(await ann.must('EXPORT'), GAMES);
  expect(verifyMatch(file, GAMES)).toMatchObject({ ok: true });
  expect(JSON.stringify(file)).not.toContain('my secret');
});

test.each([
  [1, []],
  [2, ['moderator', 'notes', 'canSkip']],
])('of the fields that came after protocol 1, protocol %i is sent %j', async (protocol, fields) => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', 'JOIN den', 'MODERATE on', 'CLOCKS off', 'BOT 7');
  const fan = await connectSocket(daemon.port, { protocol, name: 'fan' });
  await fan.must({ type: 'join', room: 'den', watch: true });
  await ann.must('GAME mafia', 'STARTGAME');
  await fan.must({ type: 'note', text: 'hm' });

  const sent = fan.received.join();
  const newer = ['moderator', 'notes', 'canSkip'];
  expect(newer.filter((field) => sent.includes(`"${field}":`))).toEqual(fields);
});
