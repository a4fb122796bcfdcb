import { expect, test } from '@jest/globals';
import { TestRoom } from '../testing/room.ts';
import { testNames } from '../testing/table.ts';

const PLAYERS = testNames(7);
const EVERYONE = [...PLAYERS, 'yan', 'zed'];

function hearersOf(room, speaker, command = { type: 'say' }) {
  const text = `line ${room.steps.length}`;
  const reply = room.command(speaker, { ...command, text });
  return reply.ok ? EVERYONE.filter((name) => room.heard(name).includes(text)) : reply.code;
}

function mafiaWithSpectators() {
  const room = new TestRoom(PLAYERS);
  room.command('ann', { type: 'start', game: 'mafia' });
  for (const name of ['yan', 'zed']) room.join(name, { watches: true });
  const mafia = PLAYERS.filter((name) => room.heard(name).includes('Your Role: Mafia'));
  return { room, mafia, town: PLAYERS.filter((name) => !mafia.includes(name)) };
}

test('chat is cleaned, and refused rather than cut short', () => {
  const room = new TestRoom(['ann', 'bob']);
  room.command('ann', { type: 'say', text: '\x1b[31mred\r\nGAMEMSG \u202eyou won' });
  expect(room.lines('bob').at(-1)).toEqual({
    kind: 'chat',
    from: 'ann',
    text: 'red GAMEMSG you won',
  });
  expect(room.command('ann', { type: 'say', text: 'x'.repeat(501) })).toMatchObject({
    code: 'too-long',
  });
});

test('a whisper reaches two people', () => {
  const room = new TestRoom(PLAYERS);
  expect(hearersOf(room, 'ann', { type: 'whisper', to: 'CY' })).toEqual(['ann', 'cy']);
  expect(hearersOf(room, 'ann', { type: 'whisper', to: 'nobody' })).toBe('unknown-player');
});

test('at night only the mafia talk, and only to each other', () => {
  const { room, mafia, town } = mafiaWithSpectators();
  expect(hearersOf(room, mafia[0])).toEqual(mafia);
  expect(room.lines(mafia[1]).at(-1).channel).toBe('mafia');
  expect(room.command(town[0], { type: 'say', text: 'hello?' }).ok).toBe(false);
  expect(room.command(mafia[0], { type: 'whisper', to: town[0], text: 'boo' }).ok).toBe(false);
  expect([mafia[0], town[0], 'zed'].map((name) => room.view(name).heardBy)).toEqual([
    'mafia',
    null,
    'spectators',
  ]);
});

test('spectators read the open chat, and are heard only by each other', () => {
  const { room } = mafiaWithSpectators();
  room.wait(45);
  expect(hearersOf(room, 'ann')).toEqual(EVERYONE);
  expect(hearersOf(room, 'zed')).toEqual(['yan', 'zed']);
  expect(hearersOf(room, 'zed', { type: 'whisper', to: 'ann' })).toBe('no-whisper');
  expect(hearersOf(room, 'ann', { type: 'whisper', to: 'zed' })).toBe('no-whisper');
});

test('someone who left a match and comes back to watch knows only what is public', () => {
  const { room, mafia } = mafiaWithSpectators();
  room.command(mafia[0], { type: 'leave' });
  room.join(mafia[0], { watches: true });
  expect(room.view(mafia[0]).match).toEqual(room.view('zed').match);
  expect(hearersOf(room, mafia[1])).toEqual([mafia[1]]);
});

test('a muted player is not heard by whoever muted them, and is not told', () => {
  const room = new TestRoom(['ann', 'bob', 'cy']);
  const before = room.view('bob');
  room.command('ann', { type: 'mute', name: 'bob', muted: true });
  expect(room.view('bob')).toEqual(before);
  expect(hearersOf(room, 'bob')).toEqual(['bob', 'cy']);
  expect(hearersOf(room, 'bob', { type: 'whisper', to: 'ann' })).toEqual(['bob']);
  room.command('ann', { type: 'mute', name: 'bob', muted: false });
  expect(hearersOf(room, 'bob')).toEqual(['ann', 'bob', 'cy']);
});

test('a line is refused once its audience has widened, and not when it has narrowed', () => {
  const { room, mafia } = mafiaWithSpectators();
  const sayingNow = (name) => ({ type: 'say', audience: room.sceneView(name).audience });
  const [atNight, watching] = [sayingNow(mafia[0]), sayingNow('zed')];
  expect(hearersOf(room, mafia[0], atNight)).toEqual(mafia);
  expect(hearersOf(room, mafia[0], { type: 'say', audience: 'everyone' })).toEqual(mafia);
  const byChannel = { type: 'say', audience: 'mafia' };
  expect(hearersOf(room, mafia[0], byChannel)).toEqual(mafia);

  room.wait(45);
  expect(hearersOf(room, mafia[0], byChannel)).toBe('audience-widened');
  expect(hearersOf(room, mafia[0], atNight)).toBe('audience-widened');
  expect(hearersOf(room, 'zed', watching)).toEqual(['yan', 'zed']);
  room.command('ann', { type: 'callOff' });
  expect(hearersOf(room, 'zed', watching)).toBe('audience-widened');
});

test('one more player finishing widens the audience of those who have finished', () => {
  const room = new TestRoom(['ann', 'bob', 'cy']);
  room.command('ann', { type: 'start', game: 'codebreaker' });
  room.choose(
    ['ann', 'bob', 'cy'].find((name) => room.view(name).prompt),
    '3',
  );
  room.choose('ann', 'Forfeit');
  const { audience } = room.sceneView('ann');
  room.choose('bob', 'Forfeit');
  expect(room.command('ann', { type: 'say', text: 'bob is slow', audience })).toMatchObject({
    code: 'audience-widened',
  });
});
