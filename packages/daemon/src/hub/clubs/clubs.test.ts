import { afterEach, expect, test } from '@jest/globals';
import { MATCHES_KEPT, MAX_CLUBS, MAX_CLUBS_PER_PLAYER } from '@parlor/core/club';
import { GAMES } from '@parlor/core/games';
import { parseMatchFile, verifyMatch } from '@parlor/core/match';
import Database from 'libsql';
import Papa from 'papaparse';
import { TestService } from '../testing/test-service.ts';
import { MAX_CLUB_FILE_BYTES } from './club-file.ts';

const JOIN = { type: 'join', room: 'friday' };
const LEAVE = { type: 'leave' };
const CLUB_ON = { type: 'setClub', on: true };
const DAY_SECONDS = 86_400;

const services = [];
afterEach(async () => {
  for (const service of services.splice(0)) {
    await service.close();
    if (service.reports.length > 0) throw new Error(service.reports.join('\n'));
  }
});

async function daemon(setup) {
  const service = new TestService();
  services.push(service);
  return { service, hub: await service.start('a', setup) };
}

/** The loser gives up, and comes back. */
async function race(host, loser) {
  await host.must({ type: 'start', game: 'pawns' });
  await loser.must(LEAVE, JOIN);
}

/** The first has beaten the second twice, and lost once. */
async function clubOf(names = ['ann', 'bob'], setup = {}) {
  const { service, hub } = await daemon(setup);
  const [ann, bob] = await service.gather([hub], names);
  await ann.must(CLUB_ON);
  for (const loser of [bob, bob, ann]) await race(ann, loser);
  return { service, hub, ann, bob };
}

const ask = (player, type, more) => player.session.ask({ type, ...more });
const tableOf = async (player, number) =>
  (await ask(player, 'season', { number })).table.map(
    (row) => `${row.rank} ${row.name} ${row.points}`,
  );

function query({ file }, sql) {
  const database = new Database(file);
  const rows = database.prepare(sql).raw().all();
  database.close();
  return rows.flat();
}

const recordsIn = (service) =>
  query(service, "SELECT key, seq FROM heads WHERE key NOT LIKE 'node:%' ORDER BY key");

test('a closed season keeps its champion, and records run on over all seasons', async () => {
  const { ann, bob } = await clubOf();
  await ann.must({ type: 'endSeason' });
  expect(bob.heard).toContain('Season 1 is over: ann is the champion');
  expect((await ann.run({ type: 'endSeason' })).code).toBe('empty-season');
  await race(ann, ann);

  expect(await tableOf(bob)).toEqual(['1 bob 1', '2 ann 0']);
  expect(await tableOf(bob, 1)).toEqual(['1 ann 2', '2 bob 1']);
  expect(await ask(bob, 'season', { number: 1 })).toMatchObject({ champions: ['ann'], seasons: 2 });
  expect(await ask(bob, 'career', { name: 'ANN' })).toMatchObject({
    games: [{ played: 4, won: 2, points: 2 }],
    rivals: [{ name: 'bob', ahead: 2, behind: 2 }],
  });
});

test('the history is paged, and leaves out a match that was called off', async () => {
  const { ann, bob } = await clubOf();
  await ann.must({ type: 'start', game: 'pawns' }, { type: 'callOff' });
  for (let more = 0; more < 9; more++) await race(ann, bob);

  const numbersOn = async (page) =>
    (await ask(bob, 'history', { page })).matches.map(({ number }) => number);
  expect(await numbersOn(1)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(await numbersOn(2)).toEqual([2, 1]);
  expect((await ask(bob, 'history', { page: 3 })).message).toBe('The history has 2 pages.');
});

test('a replay outlives the journal', async () => {
  const { service, ann, bob } = await clubOf();
  const early = await ask(ann, 'replay', { number: 3 });
  await service.wait(2);
  for (const player of [ann, bob]) await player.must(LEAVE);
  await service.store.prune(Number.MAX_SAFE_INTEGER, 1000);
  expect(query(service, 'SELECT count(*) FROM journal')).toEqual([0]);

  await bob.must(JOIN);
  const { file } = await ask(bob, 'replay', { number: 3 });
  expect(file).toEqual(early.file);
  expect(verifyMatch(parseMatchFile(JSON.stringify(file), GAMES), GAMES)).not.toMatchObject({
    ok: false,
  });
});

test('an empty club is neither in memory, nor listed, nor due, even after a look at it', async () => {
  const { service, hub, ann, bob } = await clubOf();
  await ann.must({ type: 'setPrivate', private: true });
  for (const player of [ann, bob]) await player.must(LEAVE);
  const eve = await service.connect(hub, 'eve');

  expect((await eve.run(JOIN)).code).toBe('private');
  expect((await ask(bob, 'clubs')).clubs).toEqual([{ name: 'friday', role: 'member', people: 0 }]);
  expect((await ask(eve, 'rooms')).rooms).toEqual([]);
  await service.wait(2);
  expect(hub.status().rooms).toBe(0);
  expect(await service.store.due(Number.MAX_SAFE_INTEGER, 10)).toEqual(['node:a']);
});

test("a stage waits at an empty club's code, and shows it once a member comes", async () => {
  const { service, hub, ann, bob } = await clubOf();
  await ann.must({ type: 'setPrivate', private: true });
  const stage = ann.view.invitation;
  const early = await service.connect(hub, { stage });
  for (const player of [ann, bob]) await player.must(LEAVE);
  const late = await service.connect(hub, { stage });
  await service.wait(2);
  expect([early.view, late.view]).toEqual([null, null]);

  await bob.must(JOIN);
  await service.wait(2);
  expect([early.view.name, late.view.name]).toEqual(['friday', 'friday']);
});

test('a stranger reads nothing, and a member cannot take the whole club away', async () => {
  const { service, hub, ann, bob } = await clubOf();
  expect((await ask(bob, 'exportClub', { what: 'json' })).code).toBe('not-host');
  for (const player of [ann, bob]) await player.must(LEAVE);
  const [eve] = await service.gather([hub], ['eve']);

  for (const type of 'members history replay season career exportClub nights packs'.split(' ')) {
    expect((await ask(eve, type, { number: 1, what: 'season' })).code).toBe('members-only');
  }
});

test("a member's identity lasts as long as the club does", async () => {
  const retention = { matchDays: 30, identityDays: 5 / DAY_SECONDS };
  const { service, hub, ann, bob } = await clubOf(undefined, { retention });
  const stored = () => service.store.load(`player:${bob.welcome.id}`);
  await bob.session.close('quit');
  await service.wait(10);
  expect(await stored()).not.toBeNull();

  await ann.must(LEAVE);
  expect(await hub.operator.clubs.delete('Friday')).toBe('Deleted the club friday.');
  await service.wait(10);
  expect(await stored()).toBeNull();
  const kinds = query(
    service,
    "SELECT DISTINCT substr(key, 1, instr(key, ':') - 1) FROM heads ORDER BY 1",
  );
  expect(kinds).toEqual(['clubs', 'name', 'node', 'player', 'rating']);
});

test('a merge gives a new token the name and the points of the lost one, and its own', async () => {
  const { service, hub, ann, bob } = await clubOf();
  await bob.session.close('quit');
  const [again] = await service.gather([hub], ['bobby']);
  // The table is full again, so a race has started.
  await ann.must(LEAVE, JOIN);
  await ann.must({ type: 'mergeMember', name: 'bob', into: 'bobby' });

  expect(await tableOf(again)).toEqual(['1 ann 2', '1 bob 2']);
  expect((await ask(again, 'career')).rivals).toEqual([{ name: 'ann', ahead: 2, behind: 2 }]);
  const finder = await service.connect(hub, { token: bob.welcome.token });
  expect((await ask(finder, 'clubs')).clubs).toEqual([]);
});

test('the operator names a member as founder, or the founder with a new token', async () => {
  const { service, hub, ann, bob } = await clubOf();
  for (const player of [ann, bob]) await player.session.close('quit');
  expect((await hub.operator.clubs.nameFounder('friday', 'ann')).code).toBe('founder');

  const again = await service.connect(hub, 'ann');
  expect((await again.run(JOIN)).code).toBe('name-kept');
  await hub.operator.clubs.nameFounder('friday', 'ann');
  await again.must(JOIN, { type: 'set', option: 'graceSeconds', value: 30 });
  expect(await tableOf(again)).toEqual(['1 ann 2', '2 bob 1']);

  await hub.operator.clubs.nameFounder('friday', 'bob');
  expect(await hub.operator.clubs.list()).toMatchObject([{ founder: 'bob', members: 2 }]);
});

test('a player and a daemon each have a limit on clubs', async () => {
  const { service, hub } = await daemon();
  const ann = await service.connect(hub, 'ann');
  for (let number = 0; number < MAX_CLUBS_PER_PLAYER; number++) {
    await ann.must({ type: 'join', room: `club ${number}` }, CLUB_ON);
  }
  await ann.must(JOIN);
  expect((await ann.run(CLUB_ON)).message).toMatch(/at most 20 clubs, so ann must leave one/);

  query(
    service,
    `UPDATE contents SET value = '{"count":${MAX_CLUBS}}' WHERE key = 'clubs:count' RETURNING key`,
  );
  const [bob] = await service.gather([hub], ['bob'], 'den');
  expect((await bob.run(CLUB_ON)).message).toBe('A daemon keeps at most 20000 clubs.');
});

test('clubs that are founded at once are all counted', async () => {
  const { service, hub } = await daemon();
  const founding = Array.from({ length: 120 }, async (_, number) => {
    const founder = await service.connect(hub, `p${number}`);
    await founder.must({ type: 'join', room: `r${number}` }, CLUB_ON);
  });
  await Promise.all(founding);
  expect((await service.store.load('clubs:count')).value).toBe('{"count":120}');
});

test.each(['season', 'history'])('a name stays text in the CSV of the %s', async (what) => {
  const { bob } = await clubOf(['-A1', 'zoë']);
  const { fileName, text } = await ask(bob, 'exportClub', { what });
  const { data, errors } = Papa.parse(text, { header: true, skipEmptyLines: true });

  expect([fileName, errors]).toEqual([`friday-${what}.csv`, []]);
  expect(data.slice(0, 2).map(({ name }) => name)).toEqual(["'-A1", 'zoë']);
  expect(data.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

async function exported() {
  const club = await clubOf();
  await club.ann.must(
    { type: 'set', option: 'graceSeconds', value: 45 },
    { type: 'setPrivate', private: true },
    { type: 'saveNight', name: 'usual', entries: [{ game: 'pawns' }] },
    { type: 'addItem', list: 'questions', values: ['=1+1 is what?', 'two'] },
    { type: 'endSeason' },
  );
  const { text } = await ask(club.ann, 'exportClub', { what: 'json' });
  return { ...club, text };
}

test('another daemon imports the whole club, and knows its tokens and its link', async () => {
  const { service: old, ann, bob, text } = await exported();
  const [room] = query(old, "SELECT value FROM contents WHERE key LIKE 'room:%'");
  for (const secret of [ann.welcome.token, JSON.parse(room).room.secret])
    expect(text).not.toContain(secret);

  const { service, hub } = await daemon();
  const saved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(await hub.operator.clubs.import(saved)).toBe(
    'Imported friday, with 2 members and 3 matches.',
  );
  expect(JSON.parse((await hub.operator.clubs.export('friday', 'json')).text)).toEqual(
    JSON.parse(text),
  );
  expect(JSON.parse(text).replays).toHaveLength(3);
  expect((await hub.operator.clubs.import(text)).message).toMatch(/called friday already/);

  const moved = await service.connect(hub, { token: bob.welcome.token });
  await moved.must({ type: 'join', room: ann.view.invitation });
  expect(moved.view.options).toEqual({ graceSeconds: 45 });
  expect((await ask(moved, 'nights')).saved).toMatchObject([{ name: 'usual' }]);
});

test('a club whose room is damaged is marked, gives up its tables, and can be deleted', async () => {
  const { service, hub, ann, bob } = await clubOf();
  for (const player of [ann, bob]) await player.must(LEAVE);
  query(service, "UPDATE contents SET value = '{' WHERE key LIKE 'room:%' RETURNING key");
  const { clubs } = hub.operator;

  expect((await clubs.export('friday', 'json')).message).toMatch(/damaged.*--csv season/);
  expect((await clubs.export('friday', 'season')).text).toContain('1,1,ann,2,3,2');
  expect(service.reports.splice(0)).toEqual([expect.stringContaining('set aside')]);

  await ann.must(JOIN, CLUB_ON);
  expect(await clubs.delete('friday (damaged)')).toBe('Deleted the club friday (damaged).');
  expect(await clubs.list()).toMatchObject([{ name: 'friday', matches: 0 }]);
  expect(query(service, "SELECT key FROM heads WHERE key LIKE 'match:%'")).toEqual([]);
  expect(await service.store.load(`membership:${bob.welcome.id}`)).toBeNull();
});

test('an export that leaves out replays says which', async () => {
  const { service, ann } = await clubOf();
  await service.wait(2);
  expect(await ask(ann, 'exportClub', { what: 'json' })).not.toHaveProperty('warning');
  query(
    service,
    `UPDATE contents SET value = json_set(value, '$.file.padding', hex(zeroblob(${2 ** 23})))
     WHERE key LIKE 'replay:%:2' RETURNING key`,
  );

  const { text, warning } = await ask(ann, 'exportClub', { what: 'json' });
  expect(JSON.parse(text).replays.map(({ number }) => number)).toEqual([3]);
  expect(warning).toBe('To fit 16 MiB, it has no replays up to match 2.');
});

test('a bad file is refused with its cause, and changes nothing', async () => {
  const { text } = await exported();
  const edited = (edit) => {
    const file = JSON.parse(text);
    edit(file);
    return JSON.stringify(file);
  };
  const { service, hub } = await daemon();
  const before = recordsIn(service);

  for (const [bad, cause] of [
    ['', /empty/],
    [text.slice(0, -200), /cut short/],
    ['name,points\nann,4', /not valid JSON/],
    ['[1]', /not a Parlor club file/],
    [JSON.stringify(JSON.parse(text).replays[0].file), /not a Parlor club file/],
    [' '.repeat(MAX_CLUB_FILE_BYTES + 1), /at most 128 MiB/],
    [edited((file) => file.formatVersion++), /newer Parlor/],
    [edited((file) => file.members.shift()), /exactly one founder/],
    [edited((file) => (file.members[1].name = 'ANN')), /same id or name/],
    [edited((file) => (file.members[1].name = '\x1b[2J')), /members.1.name/],
    [edited((file) => (file.members = Array(101).fill(0))), /members: The limit is 100/],
    [edited((file) => file.history.pop()), /It has 2 matches, and the seasons count 3/],
    [edited((file) => file.history.reverse()), /out of order/],
    [edited((file) => (file.history[2].endedAt = 9e15)), /history.2.endedAt/],
    [edited((file) => file.seasons.pop()), /must be open/],
    [edited((file) => (file.replays[2].file.moves = 7)), /replays.2.file.moves/],
    [edited((file) => (file.settings.roomOptions.graceSeconds = -1)), /graceSeconds takes/],
    [edited((file) => (file.settings.roomOptions.graceSeconds = '45')), /wrong type/],
  ]) {
    expect((await hub.operator.clubs.import(bad)).message).toMatch(cause);
  }
  expect(recordsIn(service)).toEqual(before);
});

test('a full history drops its oldest match, and the season still counts it', async () => {
  const { ann, bob, text } = await exported();
  const file = JSON.parse(text);
  file.history = Array.from({ length: MATCHES_KEPT }, (_, at) => ({
    ...file.history[0],
    number: at + 1,
  }));
  file.seasons[0].matches = MATCHES_KEPT;
  file.replays = [];
  const { service, hub } = await daemon();
  await hub.operator.clubs.import(JSON.stringify(file));

  const pair = await Promise.all(
    [ann, bob].map(({ welcome: { token } }) => service.connect(hub, { token })),
  );
  for (const player of pair) await player.must(JOIN);
  await race(...pair);

  expect((await ask(pair[0], 'history', { page: 1000 })).matches.at(-1).number).toBe(2);
  expect(query(service, "SELECT count(*) FROM heads WHERE key LIKE 'match:%'")).toEqual([
    MATCHES_KEPT,
  ]);
  expect((await ask(pair[0], 'season', { number: 1 })).matches).toBe(MATCHES_KEPT);
});
