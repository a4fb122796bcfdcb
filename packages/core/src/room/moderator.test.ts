import { describe, expect, test } from '@jest/globals';
import { GAMES } from '../games/index.ts';
import { matchFileOf, verifyMatch } from '../match/index.ts';
import { TestRoom } from '../testing/room.ts';
import { SAMPLE_STOCK } from '../testing/sample-stock.ts';
import { describeBoard, isPublicLine, manifestOf, stageViewOf } from './index.ts';

const PLAYERS = ['bob', 'cy', 'dee', 'eve', 'fay'];
const MODERATE = { type: 'moderate', on: true };
const NEXT = { type: 'next' };

/** ann moderates, or else just watches. sam watches. */
function started({ game = 'mafia', players = PLAYERS, first = MODERATE } = {}) {
  const room = new TestRoom(['ann', ...players], { stock: SAMPLE_STOCK });
  room.join('sam', { watches: true });
  room.command('ann', first);
  expect(room.command('ann', { type: 'start', game })).toEqual({ ok: true });
  return room;
}

const phaseIn = (room) => room.sceneView('sam').match.banner.phase;
const mafiosoIn = (room) => PLAYERS.find((name) => room.heard(name).includes('Your Role: Mafia'));

function verified({ room, steps, games }) {
  const moves = steps.flatMap((step) => step.moves);
  const game = games.find(({ id }) => id === room.finished.game);
  return verifyMatch(matchFileOf(game, { ...room.finished, moves, chat: [] }), games);
}

describe.each(GAMES)('in $id', (game) => {
  const players = PLAYERS.slice(0, manifestOf(game).table.minSeats);

  /** All that reaches the players, a spectator, the stage and the game log. */
  function seenByOthers(room, since) {
    const steps = room.steps.slice(since);
    const people = [...players, 'sam'].map((name) => {
      const { match, prompt, heardBy } = room.sceneView(name);
      const id = room.idOf(name);
      const lines = steps.flatMap((step) => step.lines.filter(({ to }) => to.includes(id)));
      return [match, prompt, heardBy, lines.map(({ line }) => line)];
    });
    const open = steps.flatMap(({ lines, events }) => [lines.filter(isPublicLine), events]);
    return [people, stageViewOf(room.room, room.games).match, open.flat()];
  }

  function answerAll(room) {
    for (const name of players) {
      const [choice] = room.view(name).prompt?.choices ?? [];
      if (choice && room.room.running) room.choose(name, choice.label);
    }
  }

  test('NEXT does what the deadline would, and nobody else learns more for it', () => {
    const moderated = started({ game: game.id, players });
    const plain = started({ game: game.id, players, first: { type: 'sitOut' } });
    let since = plain.steps.length - 1;

    for (let round = 0; round < 12 && plain.room.running; round++) {
      [moderated, plain].forEach(answerAll);
      expect(seenByOthers(moderated, since)).toEqual(seenByOthers(plain, since));
      since = plain.steps.length;
      moderated.command('ann', NEXT);
      if (plain.room.running) plain.next();
    }
  });

  test('a match that the moderator paces is not rated, and its export verifies', () => {
    const room = started({ game: game.id, players });
    room.command('ann', { type: 'setClocks', on: false });
    while (room.room.running) {
      room.wait(100);
      expect(room.command('ann', NEXT)).toEqual({ ok: true });
    }

    expect(room.room.finished.isRated).toBe(false);
    expect(verified(room)).toMatchObject({ ok: true });
  });
});

test('a moderator is announced, has no seat, and sees every role and pick', () => {
  const room = started();
  const mafioso = mafiosoIn(room);
  const [{ label: victim }] = room.view(mafioso).prompt.choices;
  room.choose(mafioso, victim);

  expect(room.heard('sam')).toContain('ann is moderating');
  expect(room.view('ann').match.names).toEqual(PLAYERS);
  expect(describeBoard(room.view('ann').match, GAMES)).toContain(`${mafioso}: Mafia`);
  expect(room.heard('ann')).toContain(`${mafioso} chose to kill ${victim}`);
  expect(room.steps.at(-1).touched).toContain(room.idOf('ann'));
});

test('a moderator is heard by all at night, hears the mafia, and whispers with anyone', () => {
  const room = started();
  const sleeper = PLAYERS.find((name) => name !== mafiosoIn(room));
  room.command('ann', { type: 'say', text: 'Close your eyes' });
  room.command(mafiosoIn(room), { type: 'say', text: 'Alone again' });
  room.command('ann', { type: 'whisper', to: sleeper, text: 'Pick' });
  room.command(sleeper, { type: 'whisper', to: 'ann', text: 'How?' });

  expect(room.heard(sleeper).slice(-3)).toEqual(['Close your eyes', 'Pick', 'How?']);
  expect(room.heard('ann').slice(-3)).toEqual(['Alone again', 'Pick', 'How?']);
  expect(room.heard('sam').at(-1)).toBe('Close your eyes');
});

test('NEXT from anyone else, a seat for the moderator and a change in mid-match are refused', () => {
  const room = started();
  const plain = started({ first: { type: 'sitOut' } });

  expect(room.command('bob', NEXT).message).toBe('Only the moderator, ann, can do that.');
  expect(room.command('sam', { type: 'setClocks', on: false }).code).toBe('not-moderator');
  expect(room.command('ann', { type: 'queue' }).code).toBe('moderating');
  expect(room.command('ann', { ...MODERATE, on: false }).code).toBe('match-running');
  expect(plain.command('ann', NEXT).code).toBe('not-moderator');
  expect(plain.command('ann', MODERATE).code).toBe('match-running');
});

test('with the clocks off nothing times out, and they come back on with time to spare', () => {
  const room = started();
  room.command('ann', { type: 'setClocks', on: false });
  room.wait(1000);
  expect(room.sceneView('bob').match.banner).toMatchObject({ phase: 'Night 1', timer: null });

  room.command('ann', { type: 'setClocks', on: true });
  room.wait(29);
  expect(phaseIn(room)).toBe('Night 1');
  room.wait(2);
  expect(phaseIn(room)).toBe('Day 1 · Statements');
});

test('a new host inherits nothing, and the moderator sees the match out', () => {
  const room = started();
  room.command('ann', { type: 'handOver', name: 'sam' });

  expect(room.view('sam').match.board.isModerator).toBeUndefined();
  expect(room.command('ann', NEXT).ok).toBe(true);
  room.command('sam', { type: 'callOff' });
  expect(room.view('ann').moderator).toBeUndefined();
});

test('when the moderator leaves the clocks run again, and leaving still forfeits no rating', () => {
  const room = started();
  room.command('ann', { type: 'setClocks', on: false });
  room.command('ann', { type: 'leave' });
  room.join('ann', { watches: true });
  room.wait(46);
  expect(phaseIn(room)).toBe('Day 1 · Statements');
  expect(room.view('ann').match.board.isModerator).toBeUndefined();

  room.command('fay', { type: 'leave' });
  expect((room.room.running ?? room.room.finished).forfeits).toBeUndefined();
});

test('watchers may skip to the end once only bots play, and the export verifies', () => {
  const room = new TestRoom(['ann', 'bob']);
  room.command('ann', { type: 'sitOut' });
  room.command('ann', { type: 'addBots', count: 7 });
  room.command('ann', { type: 'start', game: 'mafia' });
  expect(room.command('ann', { type: 'skip' }).code).toBe('people-playing');

  room.command('bob', { type: 'leave' });
  expect(room.sceneView('ann').match.canSkip).toBe(true);
  expect(room.command('ann', { type: 'skip' })).toEqual({ ok: true });
  expect(verified(room)).toMatchObject({ ok: true });
});
