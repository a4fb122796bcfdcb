import { expect, test } from '@jest/globals';
import { findGame } from '../games/index.ts';
import { TestRoom } from '../testing/room.ts';

/** Mafia by day, with bots that note all that they hear, and say hello until they hear it. */
function listeningRoom() {
  const overheard = new Set();
  function remark({ view, chat }) {
    for (const { text } of chat) overheard.add(text);
    const hasSpoken = chat.some(({ from }) => from === view.me?.seat);
    return view.phase.kind === 'night' || hasSpoken ? null : 'hello';
  }
  const room = new TestRoom(['ann', 'bob'], { games: [{ ...findGame('mafia'), remark }] });
  room.command('ann', { type: 'addBots', count: 5 });
  room.command('ann', { type: 'start', game: 'mafia' });
  return { room, overheard };
}

test('a bot hears the open chat, and no whisper', () => {
  const { room, overheard } = listeningRoom();
  room.wait(45);
  for (const to of ['Sprocket', 'Gizmo']) {
    expect(room.command('ann', { type: 'whisper', to, text: 'psst' })).toEqual({ ok: true });
  }
  room.command('ann', { type: 'say', text: 'good morning' });
  room.wait(120);
  expect(overheard).toEqual(new Set(['hello', 'good morning']));
});

test('a bot that gives its name up in mid-match speaks on under that name, and hears itself', () => {
  const { room } = listeningRoom();
  room.join('sprocket', { watches: true });
  room.wait(45 + 120);
  const speakers = room.lines('ann').flatMap(({ text, from }) => (text === 'hello' ? [from] : []));
  expect(speakers).toContain('Sprocket');
  expect(new Set(speakers).size).toBe(speakers.length);
});

test.each([
  ['comes back', (room) => room.comeBack('ann')],
  ['comes to watch', (room) => room.join('bob', { watches: true })],
])('bots rest while nobody is connected, and play on when somebody %s', (_, arrive) => {
  const room = new TestRoom(['ann']);
  room.command('ann', { type: 'addBots', count: 3 });
  room.command('ann', { type: 'start', game: 'codebreaker' });
  const moves = () => room.room.running.match.steps;

  room.drop('ann');
  const before = moves();
  room.wait(40);
  expect(moves()).toBeLessThanOrEqual(before + 1);

  arrive(room);
  room.wait(15);
  expect(moves()).toBeGreaterThan(before + 1);
});
