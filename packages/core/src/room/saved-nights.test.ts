import { expect, test } from '@jest/globals';
import { MAX_SAVED_NIGHTS } from '../limits.ts';
import { TestRoom } from '../testing/room.ts';
import { SAMPLE_STOCK } from '../testing/sample-stock.ts';
import { testNames } from '../testing/table.ts';
import { readSlashLine } from '../text-commands/index.ts';
import { recapOf } from './descriptions.ts';
import { librarySchema } from './library.ts';
import { awardsOf, describeNights, describePlan } from './night-descriptions.ts';
import { tonightsPlan } from './playlist.ts';
import { savedNightsOf } from './saved-nights.ts';

const roomOf = (people) => new TestRoom(testNames(people), { stock: SAMPLE_STOCK });

function type(room, line, name = 'ann') {
  const { entry, args } = readSlashLine(line);
  return room.command(name, entry.command(args));
}

function playNext(room) {
  expect(type(room, '/start')).toEqual({ ok: true });
  const { opening } = room.room.running;
  room.waitUntil(() => !room.room.running);
  return opening;
}

function crackInOne(room, ...names) {
  type(room, '/start');
  room.wait(30);
  for (const name of names) room.write(name, room.room.running.match.state.code);
  room.waitUntil(() => !room.room.running);
}

test('each entry has its own options and pack, which do not outlast it', () => {
  const room = roomOf(2);
  type(room, '/night bluffer QUESTIONS=1 pack=places, bluffer questions=2 pack="Animals" bluffer');
  const categories = () => playNext(room).supply.map(({ category }) => category);

  expect(room.sceneView('bob').options).toEqual({ questions: 1 });
  expect(categories()).toEqual(['Places']);
  expect(categories()).toEqual(['Animals', 'Animals']);
  expect(categories()).toHaveLength(3);
});

test.each([
  ['/night bluffer questions=0', 'Bluffer: questions takes a whole number from 1 to 50.'],
  ['/night pawns pack=places', 'Pawn race uses no pack.'],
  ['/repeat', 'This room has not played a game night yet.'],
  ['/repeat friday', 'No night is saved.'],
  ['/savenight friday', 'Plan a night first; then it can be saved.'],
])('%s is refused with its cause', (line, message) => {
  expect(type(roomOf(2), line)).toMatchObject({ ok: false, message });
});

test('a night seats all nine at Codebreaker, which otherwise seats three', () => {
  const room = roomOf(9);
  type(room, '/night codebreaker');
  expect(playNext(room).names).toHaveLength(9);
  expect(playNext(room).names).toHaveLength(3);
});

test('the plan names those who then do sit out, and who is lacking', () => {
  const room = roomOf(4);
  type(room, '/night pawns codebreaker seats=3 mafia');
  expect(describePlan(tonightsPlan(room.room, undefined, room.games))).toEqual([
    '1. Pawn race: 4 min; cy and dee would sit out',
    '2. Codebreaker: 7 min; seats 3; bob would sit out',
    '3. Mafia: 10 min; needs 1 more player',
    '3 games, about 25 minutes, needs more players',
  ]);
  expect(playNext(room).names).toEqual(['ann', 'bob']);
  expect(playNext(room).names).toEqual(['cy', 'dee', 'ann']);
});

test('the last night comes back whole, as it was set up, though it was cut short', () => {
  const room = roomOf(2);
  type(room, '/night bluffer pawns');
  type(room, '/set questions 1');
  type(room, '/pack Places');
  playNext(room);
  for (const line of ['/endnight', '/endnight', '/night bingo', '/endnight']) type(room, line);

  expect(room.sceneView('ann').lastNight).toBe('kept');
  expect(type(room, '/repeat')).toEqual({ ok: true });
  expect(room.room.night.entries).toEqual([
    { game: 'bluffer', options: { questions: 1 }, packs: ['Places'] },
    { game: 'pawns' },
  ]);
});

test('a night is saved under a name, written over, played and forgotten', () => {
  const room = roomOf(2);
  for (const line of ['/night bingo', '/savenight quick', '/night pawns', '/savenight Quick']) {
    type(room, line);
  }
  expect(describeNights(savedNightsOf(room.room, room.games))).toEqual([
    'Quick: Pawn race (1 game, about 4 minutes, everybody plays)',
  ]);
  expect(librarySchema.parse(room.room.library)).toEqual(room.room.library);

  type(room, '/night bingo');
  type(room, '/repeat QUICK');
  expect(room.room.night.games).toEqual(['pawns']);
  expect(type(room, '/forgetnight quick', 'bob')).toMatchObject({ code: 'not-host' });
  type(room, '/forgetnight quick');
  expect(room.room.library.nights).toEqual([]);
});

test('a room saves only so many nights', () => {
  const room = roomOf(2);
  type(room, '/night pawns');
  for (let night = 0; night < MAX_SAVED_NIGHTS; night++) type(room, `/savenight n${night}`);
  expect(type(room, '/savenight more')).toMatchObject({ code: 'too-many-nights' });
  expect(type(room, '/savenight n0')).toEqual({ ok: true });
});

test('the recap ends with awards, which a tie shares, and protocol 1 gains no field', () => {
  const room = roomOf(3);
  type(room, '/night codebreaker');
  crackInOne(room, 'bob', 'cy');

  const recap = recapOf('friday', room.sceneView('ann').night, room.games);
  expect(recap.at(-1)).toBe('Fastest crack: bob and cy (cracked 4 digits in 1 guess)');
  expect(room.heard('ann').slice(-recap.length)).toEqual(recap);
  expect(Object.keys(room.view('ann').night)).toEqual(['games', 'played', 'scores', 'isOver']);
});

test('a bot wins no award, and nor does a crowd', () => {
  const room = roomOf(4);
  type(room, '/bot 2');
  type(room, '/night codebreaker codebreaker');
  crackInOne(room);
  expect(room.room.night.awards).toEqual([]);
  crackInOne(room, ...testNames(4));
  expect(awardsOf(room.room.night)).toEqual([]);
});

test('a night that the release saved goes on, and can be amended', () => {
  const room = roomOf(2);
  const night = { games: ['bingo', 'pawns'], played: [], scores: {}, isOver: false };
  room.room = { ...room.room, night, game: 'bingo' };
  type(room, '/game codebreaker');
  playNext(room);
  expect(room.room.library.lastNight).toEqual([{ game: 'codebreaker' }, { game: 'pawns' }]);
});

test("a club's member runs a night, and the founder's last one stays", () => {
  const room = roomOf(3);
  for (const line of ['/club on', '/night pawns']) type(room, line);
  playNext(room);
  type(room, '/leave');
  type(room, '/night bingo', 'bob');
  type(room, '/start', 'bob');
  room.waitUntil(() => !room.room.running);
  expect(room.room.library.lastNight).toEqual([{ game: 'pawns' }]);
});

test.each([{ game: 'pawns\n' }, { game: 'pawns', packs: ['x'.repeat(201)] }])(
  'a library from a file may not have the entry %j',
  (entry) => {
    const library = { nights: [], lastNight: [entry], picks: {}, items: [] };
    expect(librarySchema.safeParse(library).success).toBe(false);
  },
);
