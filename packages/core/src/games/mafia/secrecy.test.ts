import { expect, test } from '@jest/globals';
import { mafia } from './index.ts';
import { FIVE, SEVEN, Town } from './testing/town.ts';

/** Plays the moves, and gives all that a viewer had after each. */
function experienceOf(town, viewer, moves) {
  return moves.map((move) => {
    move(town);
    const view = town.view(viewer);
    return JSON.stringify([view, mafia.prompt(view), mafia.banner(view), town.heard(viewer)]);
  });
}

test.each([4, null])('with the nurse alive or dead, viewer %s receives the same', (viewer) => {
  const moves = [
    (town) => town.play({ ann: 'bob' }),
    (town) => town.skipTo('night'),
    (town) => town.answer({ dee: 'eve' }),
    (town) => town.answer({ ann: 'cy', cy: 'ann' }),
    (town) => town.answer({ eve: 'ann' }),
  ];
  const nurseDies = new Town(['mafia', 'nurse', 'detective', 'citizen', 'citizen']);
  const nurseLives = new Town(['mafia', 'citizen', 'detective', 'nurse', 'citizen']);

  expect(experienceOf(nurseDies, viewer, moves)).toEqual(experienceOf(nurseLives, viewer, moves));
});

test('nobody can tell whether the executed was mafia, or how many are left', () => {
  const moves = [(town) => town.execute('gus', 'dee'), (town) => town.play()];
  const innocent = new Town(SEVEN.with(5, 'mafia').with(6, 'citizen'));

  expect(experienceOf(new Town(SEVEN), 3, moves)).toEqual(experienceOf(innocent, 3, moves));
});

test('with reveal on, the roles of the dead are public', () => {
  const town = new Town(FIVE, { reveal: true }).play({ ann: 'bob' });

  expect(town.heard(null)).toContain("bob's role: Nurse");
  expect(town.view(null).players.map(({ role }) => role)).toEqual([
    null,
    'nurse',
    null,
    null,
    null,
  ]);
});

test("a night pick does not change a citizen's or a spectator's view", () => {
  const town = new Town(SEVEN);
  const before = [town.view(3), town.view(null)];
  town.answer({ ann: 'dee', bob: 'dee', cy: 'dee', eve: 'dee' });

  expect([town.view(3), town.view(null)]).toEqual(before);
  expect(town.told('dee')).toEqual([]);
});

test('every role has the same prompt id, and the same log entry, at night', () => {
  const town = new Town(FIVE);
  const ids = FIVE.map((_, seat) => town.prompt(seat).id);
  const events = [0, 1, 2, 3].flatMap((seat) => town.choose(seat, 'eve').events);

  expect(new Set(ids).size).toBe(1);
  expect(events).toEqual([0, 1, 2, 3].map((seat) => ({ action: 'Night pick made', seat })));
});

test('the log does not show who picks again when their target leaves', () => {
  const town = new Town(FIVE).answer({ ann: 'dee' }).quit('dee');

  expect(town.choose(town.seat('ann'), 'eve').events).toEqual([]);
  expect(town.choose(town.seat('bob'), 'eve').events).toHaveLength(1);
});

test("a dead mafioso no longer sees the team's votes or hears its chat", () => {
  const town = new Town(SEVEN).execute('gus', 'dee').answer({ ann: 'dee' });

  expect(town.view(6).phase.picks).toEqual([]);
  expect(town.told('gus').at(-1)).toBe('Night 2 begins');
  expect(mafia.voice(town.state, 0).to).toEqual({ seats: [0] });
});

test('at night only the mafia talk, and every other role is refused in the same words', () => {
  const { state } = new Town(SEVEN.with(5, 'mason'));
  const refusals = [1, 2, 3, 5].map((seat) => mafia.voice(state, seat));

  expect(mafia.voice(state, 0)).toEqual({
    to: { seats: [0, 6] },
    channel: 'mafia',
    isSecret: true,
    whispers: [],
  });
  expect(refusals).toEqual(Array(4).fill({ ...refusals[0], ok: false }));
});

test('the dead are heard only by the dead who stayed, and never by spectators', () => {
  const { state } = new Town(SEVEN).play({ ann: 'dee' }).execute('eve', 'ann').quit('fay');
  expect(mafia.voice(state, 3)).toEqual({ to: { seats: [3, 4] }, channel: 'dead', whispers: [] });
});

test('by day the living may whisper to the living, unless whispers are off', () => {
  const voice = (options) => mafia.voice(new Town(FIVE, options).play({ ann: 'dee' }).state, 1);

  expect(voice({})).toEqual({ to: 'everyone', whispers: [0, 2, 4] });
  expect(voice({ whispers: false })).toEqual({ to: 'everyone', whispers: [] });
});
