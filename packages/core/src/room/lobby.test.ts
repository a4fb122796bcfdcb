import { expect, test } from '@jest/globals';
import { findGame } from '../games/index.ts';
import { queueOf } from '../protocol/index.ts';
import { lowest } from '../testing/lowest/index.ts';
import { TestRoom } from '../testing/room.ts';
import { testNames } from '../testing/table.ts';
import { optionsFor } from './look-ups.ts';

function roomFor(game, players) {
  const room = new TestRoom(testNames(players));
  room.command('ann', { type: 'chooseGame', game });
  return room;
}

const seated = ({ room }) => room.running?.opening.names ?? [];
const queued = ({ room }) => queueOf(room).map(({ name }) => name);

function everyoneForfeits(room) {
  const names = seated(room);
  room.choose(names[0], '4');
  for (const name of names)
    room.command(name, { type: 'choose', prompt: room.view(name).prompt.id, choice: 'f' });
}

test('a room starts nothing until a game is chosen', () => {
  const room = new TestRoom(testNames(6));
  expect(room.next()).toBe(false);
  expect(room.command('ann', { type: 'start' })).toMatchObject({ code: 'no-game' });
});

test('Mafia waits for its host, who is told when enough are queued', () => {
  const room = roomFor('mafia', 3);
  expect(room.command('ann', { type: 'start' }).message).toContain('needs 2 more players');
  room.command('ann', { type: 'addBots', count: 2 });
  expect(room.heard('bob').at(-1)).toBe('5 players in game, start?');
  expect(room.next()).toBe(false);
});

test.each([
  [false, 8],
  [true, 0],
])('where informal is %s, Bluffer pauses %i seconds for its reveal', (isInformal, seconds) => {
  const { room } = new TestRoom(['ann'], { isInformal });
  expect(optionsFor(room, findGame('bluffer')).revealSeconds).toBe(seconds);
});

test('a refused start does not change the game', () => {
  const room = roomFor('bluffer', 2);
  expect(room.command('ann', { type: 'start', game: 'mafia' })).toMatchObject({ code: 'too-few' });
  expect(room.room.game).toBe('bluffer');
});

test('of six in a Codebreaker room, three play and three wait, and then they change over', () => {
  const room = roomFor('codebreaker', 6);
  expect([seated(room), queued(room)]).toEqual([
    ['ann', 'bob', 'cy'],
    ['dee', 'eve', 'fay'],
  ]);

  expect(room.heard('eve').at(-1)).toBe('You are number 2 in the lobby queue');

  everyoneForfeits(room);
  expect(room.lines('dee').at(-1).kind).toBe('summary');
  room.wait(0);
  for (const name of ['cy', 'ann']) room.choose(name, 'Play again');
  room.choose('bob', 'Quit');
  expect([seated(room), queued(room)]).toEqual([
    ['dee', 'eve', 'fay'],
    ['cy', 'ann'],
  ]);
  expect(room.room.members[room.idOf('bob')]).toBeUndefined();
});

test('one player starts Codebreaker five seconds after queueing', () => {
  const room = roomFor('codebreaker', 1);
  room.wait(4.9);
  expect(seated(room)).toEqual([]);
  room.wait(0.1);
  expect(seated(room)).toEqual(['ann']);
});

test('with nobody queued, the next start waits up to 20 seconds for the answers', () => {
  const room = roomFor('codebreaker', 3);
  everyoneForfeits(room);
  room.choose('bob', 'Play again');
  room.wait(19);
  expect(room.room.countdown).toBeNull();
  room.wait(6);
  expect(seated(room)).toEqual(['bob']);
  expect(room.view('ann').prompt.question).toBe('Play again?');
});

test('an explicit start seats the queue and then those who have not answered', () => {
  const room = roomFor('codebreaker', 3);
  everyoneForfeits(room);
  room.choose('cy', 'Play again');
  room.command('ann', { type: 'start' });
  expect(seated(room)).toEqual(['cy', 'ann', 'bob']);
});

test('bots play again when a human does, and never by themselves', () => {
  const room = roomFor('pawns', 1);
  room.command('ann', { type: 'addBots', count: 1 });
  room.waitUntil(() => room.room.results);
  room.wait(600);
  expect(room.room.matches).toBe(1);
  room.choose('ann', 'Play again');
  expect(seated(room)).toEqual(['ann', 'Sprocket']);
});

test("Bingo's countdown stops when it falls to one player, and later restarts from 60 seconds", () => {
  const room = roomFor('bingo', 2);
  room.wait(50);
  room.command('bob', { type: 'sitOut' });
  expect(room.room.countdown).toBeNull();
  room.command('bob', { type: 'queue' });
  room.wait(59);
  expect(seated(room)).toEqual([]);
  room.wait(1);
  expect(seated(room)).toEqual(['ann', 'bob']);
});

test('a newcomer may only watch Mafia, and queues behind a pawn race', () => {
  const mafia = roomFor('mafia', 5);
  mafia.command('ann', { type: 'start' });
  expect(mafia.join('zed')).toMatchObject({ code: 'match-running' });
  expect(mafia.join('zed', { watches: true })).toEqual({ ok: true });

  const pawns = roomFor('pawns', 2);
  pawns.join('zed');
  expect(pawns.heard('zed').at(-1)).toBe('You are number 1 in the lobby queue');
});

test('people, options and score survive a rematch and a change of game', () => {
  const room = roomFor('pawns', 3);
  room.command('ann', { type: 'set', option: 'SWAPCOLOURS', value: 'on' });
  room.command('ann', { type: 'chooseGame', game: 'mafia' });
  room.command('bob', { type: 'leave' });
  expect([queued(room), room.view('ann').options]).toEqual([['cy', 'ann'], {}]);

  room.command('ann', { type: 'chooseGame', game: 'pawns' });
  expect([seated(room), room.view('ann').options]).toEqual([['cy', 'ann'], { swapColours: true }]);
  expect(Object.values(room.view('cy').members).map(({ points }) => points)).toEqual([1, 0]);
});

test('an answer to an earlier question, or an earlier match, is refused', () => {
  const room = roomFor('codebreaker', 3);
  const late = {
    type: 'choose',
    prompt: room.view('ann').prompt.id,
    choice: room.view('ann').prompt.choices[0].key,
  };
  room.wait(30);
  expect(room.command('ann', late)).toMatchObject({ code: 'stale-prompt' });
  room.command('ann', { type: 'callOff' });
  room.command('ann', { type: 'start' });
  expect(room.command('ann', late)).toMatchObject({ code: 'stale-prompt' });
});

test('a game that still says `informal` gets those options in a room without scenes', () => {
  const games = [{ ...lowest, informal: { seconds: 99 } }];
  const { room } = new TestRoom(['ann'], { isInformal: true, games });
  expect(room.gameOptions).toEqual({ [lowest.id]: { seconds: 99 } });
});
