import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { connectSocket } from '../../testing/socket-client.ts';
import { connectTbgp, isReply, isSummary } from '../../testing/tbgp-client.ts';
import { until } from '../../testing/until.ts';
import { daemonStarter, nick } from '../testing/stage.ts';
import { COMMANDS } from './commands.ts';

const start = daemonStarter();

const SOLO = ['JOIN den', 'STARTGAME codebreaker', 'SELECTRESP 0'];
const HINT = 'GAMEMSG Send a command, such as HELP.';

/** All that the daemon says to this input, once the client has closed its sending side. */
async function piped(daemon, input) {
  const client = await connectTbgp(daemon.tbgpPort);
  client.socket.end(input);
  await client.closed;
  return client.lines;
}

function seesSomeoneAway(client) {
  return until(async () => {
    await client.must('WHO');
    return client.lines.some((line) => line.includes(', away'));
  });
}

test('there is no greeting, and QUIT gets exactly its line and then the end', async () => {
  const client = await connectTbgp((await start()).tbgpPort);
  client.socket.write('quit now\r\nHELP\n');
  await client.closed;
  expect(client.lines).toEqual(['SYSMSG QUIT ACCEPTED']);
});

test('piped lines all get one reply each, in order, the last without its ending', async () => {
  const lines = await piped(
    await start(),
    'nick ann\r\nJoin den\nMSG hi\ndance\nNICK bob\nLISTGAMES',
  );
  expect(lines.filter(isReply)).toEqual([
    'SYSMSG NICK ACCEPTED',
    'SYSMSG JOIN ACCEPTED',
    'SYSMSG MSG ACCEPTED',
    'SYSMSG DANCE UNIDENTIFIED There is no such command. HELP lists them.',
    'SYSMSG NICK REJECTED You are registered already, as ann.',
    expect.stringMatching(
      /^SYSMSG LISTGAMES ACCEPTED MAFIA CODEBREAKER BLUFFER PAWNS BINGO( [A-Z]+)*$/,
    ),
  ]);
});

test('before NICK only six commands are known to work', async () => {
  const client = await connectTbgp((await start()).tbgpPort);
  const open = ['NICK', 'RESUME', 'PASS', 'LISTGAMES', 'HELP', 'QUIT'];
  for (const verb of [...COMMANDS.keys()].filter((verb) => !open.includes(verb))) {
    expect(await client.send(`${verb} x`)).toBe(
      `SYSMSG ${verb} REJECTED Register first, with NICK name.`,
    );
  }
  await client.must('PASS anything', 'LISTGAMES', 'HELP', 'HELP whisper');
  expect(await client.send('RESUME nonsense')).toMatch(/^SYSMSG RESUME REJECTED \w/);
  await client.must('NICK ann');
});

test.each([
  ['JOIN', 'Send it as: JOIN room'],
  ['WHISPER bob', 'Send it as: WHISPER name text'],
  ['LEAVE now', 'Send it as: LEAVE'],
  ['BOT 0', 'Give a number from 1 to 50.'],
  ['BOT 1e1', 'Give a number from 1 to 50.'],
  ['PRIVATE maybe', 'Give on or off.'],
  ['TXTRESP 123', 'Nothing is asked of you just now.'],
  ['SELECTRESP 0', 'Nothing is asked of you just now.'],
])('%s is rejected with the reason', async (line, reason) => {
  const ann = await nick(await start(), 'ann', 'JOIN den');
  expect(await ann.send(line)).toBe(`SYSMSG ${line.split(' ')[0]} REJECTED ${reason}`);
});

test('a reply comes before its notices, then the summary, then the prompt', async () => {
  const lines = await piped(await start(), ['NICK ann', ...SOLO, 'TXTRESP F'].join('\n'));
  const last = lines.slice(lines.lastIndexOf('SYSMSG TXTRESP ACCEPTED') + 1);

  expect(last.slice(0, -2).every((line) => line.startsWith('GAMEMSG '))).toBe(true);
  expect(last).toContainEqual(expect.stringMatching(/^GAMEMSG The code was \d{3}$/));
  expect(last.slice(-2)).toEqual([
    'SYSMSG STARTGAME ACCEPTED Summary: ann: 11 guesses (forfeit)',
    'ASKCHOICES Play again? [0] Play again [1] Quit',
  ]);
});

test('a rejected answer leaves the prompt standing, and only LOOK sends it again', async () => {
  const ann = await nick(await start(), 'ann', 'JOIN den', 'STARTGAME codebreaker');
  const prompts = () => ann.lines.filter((line) => line.startsWith('ASK'));

  for (const line of ['TXTRESP 4', 'SELECTRESP 6', 'SELECTRESP -1', 'SELECTRESP 0.0']) {
    expect(await ann.send(line)).toMatch(/ REJECTED /);
  }
  await ann.must('SELECTRESP 0');
  expect(await ann.send('SELECTRESP 0')).toMatch(/REJECTED Answer with TXTRESP/);
  expect(await ann.send('TXTRESP 112')).toMatch(/ REJECTED /);
  expect(prompts()).toHaveLength(2);

  await ann.must('LOOK', 'LISTGAMES');
  expect(ann.lines.slice(-4, -1)).toEqual([
    'GAMEMSG The code has 3 digits',
    'GAMEMSG ann: 0 guesses of 10 used',
    prompts()[1],
  ]);
  expect(prompts()).toHaveLength(3);
});

test('chat reaches the others and is not echoed; a whisper reaches one', async () => {
  const daemon = await start();
  const [ann, bob, cy] = await Promise.all(
    ['ann', 'bob', 'cy'].map((name) => nick(daemon, name, 'JOIN den')),
  );
  await ann.must('MSG hello  all', 'WHISPER Bob psst, you', 'WHO');
  await Promise.all([bob.must('WHO'), cy.must('WHO')]);

  const chat = ({ lines }) => lines.filter((line) => line.startsWith('USRMSG'));
  expect(chat(ann)).toEqual([]);
  expect(chat(bob)).toEqual(['USRMSG ann: hello  all', 'USRMSG ann (whisper): psst, you']);
  expect(chat(cy)).toEqual(['USRMSG ann: hello  all']);
});

test('text from the other gateway cannot forge a line', async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', 'JOIN den');
  const eve = await connectSocket(daemon.port, { name: 'eve' });
  await eve.must(
    { type: 'join', room: 'den' },
    { type: 'say', text: '\x1b[31mx\r\nSYSMSG QUIT ACCEPTED' },
  );
  expect(await ann.next(/^USRMSG/)).toBe('USRMSG eve: x SYSMSG QUIT ACCEPTED');
});

test('blank lines get one hint a second, so a client that waits for each never hangs', async () => {
  const client = await connectTbgp((await start()).tbgpPort);
  client.socket.write('\n \n\r\n');
  await client.must('PASS x');
  expect(client.lines).toEqual([HINT, 'SYSMSG PASS ACCEPTED']);

  client.socket.write('\n');
  expect(await client.until(() => client.lines[2])).toBe(HINT);
});

test('once QUIT has its reply, the name is free and the seat is not held', async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', ...SOLO, 'TOKEN');
  const other = await connectTbgp(daemon.tbgpPort);
  expect(await other.send('NICK ANN')).toMatch(/^SYSMSG NICK REJECTED .*ANN2/i);

  await ann.must('QUIT');
  await other.must('NICK ann');
  await ann.closed;
  expect(ann.lines.at(-1)).toBe('SYSMSG QUIT ACCEPTED');
  expect(await other.must('ROOMS')).toBe('');
});

test('without its token a client leaves as it closes; with it, the seat waits', async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', 'JOIN den');
  const bob = await nick(daemon, 'bob', 'JOIN den');
  const cy = await nick(daemon, 'cy', 'JOIN den', 'TOKEN');

  await cy.close();
  await seesSomeoneAway(ann);
  await bob.close();
  await ann.next(/^GAMEMSG bob left$/);
  expect(await ann.must('WHO')).toBe('ann, cy');
});

test('RESUME replies, retells recent lines with no new summary, and asks again', async () => {
  const daemon = await start();
  const first = await nick(daemon, 'ann', ...SOLO, 'TXTRESP f');
  const token = await first.must('TOKEN');

  const lines = await piped(daemon, `RESUME ${token}\n`);
  expect(lines[0]).toBe('SYSMSG RESUME ACCEPTED');
  expect(lines).toContain('GAMEMSG Summary: ann: 11 guesses (forfeit)');
  expect(lines.filter(isSummary)).toEqual([]);
  expect(lines.at(-1)).toBe('ASKCHOICES Play again? [0] Play again [1] Quit');

  await first.closed;
  expect(first.lines.at(-1)).toMatch(/^GAMEMSG /);
});

test("a stranger who takes a founder's name does not keep them from their club", async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann', 'JOIN den', 'CLUB on');
  const token = await ann.must('TOKEN');
  await ann.must('QUIT');
  await ann.closed;
  await nick(daemon, 'ann');

  const tries = [token, 'lost ann2', `${token} ann2`].map((words) => `RESUME ${words}\n`);
  const lines = await piped(daemon, `${tries.join('')}JOIN den\nMEMBERS\n`);
  expect(lines.filter((line) => line.startsWith('SYSMSG'))).toEqual([
    expect.stringMatching(/REJECTED The name ann is taken.* after your token/),
    expect.stringMatching(/REJECTED .* does not know that token/),
    'SYSMSG RESUME ACCEPTED',
    'SYSMSG JOIN ACCEPTED',
    expect.stringMatching(/^SYSMSG MEMBERS ACCEPTED/),
  ]);
});

test('any member of a room made over TBGP may pick, add bots and start', async () => {
  const daemon = await start();
  await nick(daemon, 'ann', 'JOIN den');
  const bob = await nick(daemon, 'bob', 'WATCH den', 'JOIN den', 'GAME Mafia', 'SET REVEAL on');
  await bob.must('BOT', 'BOT 2', 'STARTGAME');
  expect(await bob.next(/^GAMEMSG In game/)).toMatch(/^GAMEMSG In game: ann, bob, /);
  expect(await bob.send('KICK ann')).toMatch(/REJECTED Only the host/);
});

test('every command in HELP can be accepted', async () => {
  const daemon = await start();
  const ann = await nick(
    daemon,
    'ann',
    'HELP',
    'LISTGAMES',
    'QUICKPLAY mafia',
    'LEAVE',
    'WATCH den',
  );
  const bob = await connectTbgp(daemon.tbgpPort);
  const token = await bob.must('PASS x', 'NICK bob', 'JOIN den', 'TOKEN');

  await ann.must('QUEUE', 'SITOUT', 'QUEUE', 'MSG hi', 'WHISPER bob hi', 'MUTE bob', 'UNMUTE bob');
  await ann.must('BOT', 'UNBOT', 'NIGHT mafia, bluffer', 'ENDNIGHT', 'GAME mafia', 'SET trial off');
  await ann.must('NIGHT pawns', 'PLAN', 'RECAP', 'SAVENIGHT a', 'NIGHTS', 'REPEAT a', 'ENDNIGHT');
  await ann.must('FORGETNIGHT a', 'ADD prompt Why?', 'PACKS', 'PACK members', 'WITHDRAW 1');
  await ann.must('GAME mafia');
  await ann.must('ROOMS', 'WHO', 'LOOK', 'RULES', 'OPTIONS', 'STARTGAME codebreaker');
  await ann.must('PAUSE', 'UNPAUSE', 'ADDTIME 30');
  await bob.must('SELECTRESP 0', 'TXTRESP f');
  await ann.must('TXTRESP f');
  await ann.must('DEBRIEF', 'EXPORT', 'LEADERBOARD', 'STARTGAME pawns');
  await bob.close();
  await seesSomeoneAway(ann);
  await ann.must('STANDIN bob', 'CALLOFF');
  await ann.must('GAME mafia', 'SET wills on', 'BOT 4', 'STARTGAME', 'WILL Avenge me', 'VOTES');
  await ann.must('NOTE hm', 'MARK bob', 'NOTES', 'UNMARK bob', 'UNNOTE 1', 'CALLOFF');
  await ann.must('MODERATE on', 'CLOCKS off', 'BOT', 'STARTGAME', 'NEXT', 'CALLOFF');
  const cy = await nick(daemon, 'cy', 'WATCH attic', 'BOT 5', 'STARTGAME mafia', 'SKIP');

  const dee = await nick(daemon, 'dee', 'JOIN cellar', 'CLUB on', 'STARTGAME codebreaker');
  await dee.must('SELECTRESP 0', 'TXTRESP f', 'HISTORY', 'REPLAY 1', 'SEASON', 'RECORD', 'CLUBS');
  await nick(daemon, 'eve', 'JOIN cellar');
  const fay = await nick(daemon, 'fay', 'JOIN cellar');
  await dee.must('MEMBERS', 'MEMBER cohost eve', 'CLUBEXPORT season', 'ENDSEASON');
  await (await nick(daemon, 'gus', 'JOIN cellar')).must('LEAVE');
  await dee.must('MERGE gus fay');
  await fay.must('LEAVECLUB');

  const back = await connectTbgp(daemon.tbgpPort);
  await back.must(`RESUME ${token}`);
  expect(await ann.must('PRIVATE on')).toMatch(/^\+/);
  await ann.must('HOST bob');
  await back.must('TRANSFER', 'KICK ann', 'QUIT');

  const replies = [ann, bob, cy, dee, fay, back].flatMap(({ lines }) => lines.filter(isReply));
  const used = new Set(replies.map((reply) => reply.split(' ')[1]));
  expect([...used].sort()).toEqual([...COMMANDS.keys()].sort());
});

test('exports larger than the limit on unread output reach a client that reads', async () => {
  const daemon = await start({ limits: { unreadBytes: 16 * 1024 } });
  const ann = await nick(daemon, 'ann', ...SOLO);
  const bob = await connectSocket(daemon.port, { name: 'bob' });
  await bob.must({ type: 'join', room: 'den', watch: true });
  await ann.must(...Array.from({ length: 60 }, () => `MSG ${'🎲'.repeat(500)}`), 'TXTRESP f');

  const replies = await Promise.all([ann.must('EXPORT'), ann.must('EXPORT'), ann.must('EXPORT')]);
  const { file } = await bob.ask({ type: 'export' });
  expect(Buffer.byteLength(replies[0])).toBeGreaterThan(100_000);
  expect(replies.map((json) => JSON.parse(json))).toEqual([file, file, file]);
  await ann.must('WHO');
});

test("a fault in a game's text is reported, and costs one rejected command", async () => {
  const reports = [];
  const describe = () => JSON.parse('{');
  const games = GAMES.map((game) => ({ ...game, describe }));
  const ann = await nick(
    await start({ games, report: (what) => reports.push(what) }),
    'ann',
    ...SOLO,
  );

  expect(await ann.send('LOOK')).toBe('SYSMSG LOOK REJECTED Something went wrong in the daemon.');
  expect(reports).toEqual(['LOOK failed']);
  await ann.must('TXTRESP f');
});

test('a daemon that stops says how to come back', async () => {
  const daemon = await start();
  const clients = [await nick(daemon, 'ann'), await connectTbgp(daemon.tbgpPort)];
  await clients[1].must('LISTGAMES');
  await daemon.stop();
  for (const client of clients) {
    await client.closed;
    expect(client.lines.at(-1)).toMatch(/^GAMEMSG .* RESUME/);
  }
});

test('a JOIN that comes too late for the match names the command that watches it', async () => {
  const daemon = await start();
  const ann = await nick(daemon, 'ann');
  for (const line of ['JOIN den', 'BOT 4', 'STARTGAME mafia']) await ann.must(line);
  const [, refusal, ...later] = await piped(daemon, 'NICK bob\nJOIN den\nWATCH den\n');

  expect(refusal).toMatch(/^SYSMSG JOIN .* Send WATCH den$/);
  expect(later).toContain('SYSMSG WATCH ACCEPTED');
});
