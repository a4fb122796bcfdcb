import { expect, test } from '@jest/globals';
import { GAMES } from '../games/index.ts';
import { manifestOf } from '../room/manifest.ts';
import { conformanceOf } from '../testing/conformance.ts';
import { lowest } from '../testing/lowest/index.ts';
import { TestTable } from '../testing/table.ts';
import { gameIn, loadGames } from './load-games.ts';

const load = (...exported) =>
  loadGames(GAMES, Object.keys(exported), async (place) => ({ default: exported[place] }));

const nightly = (options) => (options.isLong ? {} : lowest.table(options));
const isLong = { kind: 'switch', default: false, label: 'Long', help: 'It lasts.' };
const supplied = (more) => ({
  ...lowest,
  supplier: { needs: 'words', schema: lowest.action, draw: () => ({}), ...more },
});

test('games are listed after the built-in ones, in order', async () => {
  const games = await load(lowest, { ...lowest, id: 'low-2' });
  expect(games.map(({ id }) => id)).toEqual([...GAMES.map(({ id }) => id), 'lowest', 'low-2']);
});

test.each([
  ['default export must be a Game', [undefined]],
  ['apply is missing; bot is missing', [{ ...lowest, apply: undefined, bot: undefined }]],
  ['action: expected a Standard Schema', [{ ...lowest, action: {} }]],
  ['id: expected a lower-case letter', [{ ...lowest, id: 'My game' }]],
  ['options.pace', [{ ...lowest, options: { pace: { kind: 'dial' } } }]],
  ['what table returned is malformed', [{ ...lowest, table: () => ({ minSeats: 2 }) }]],
  [
    'what table returned is malformed',
    [{ ...lowest, options: { isLong }, gameNight: { isLong: true }, table: nightly }],
  ],
  ['supplier.builtIn: expected array', [supplied({ builtIn: 5 })]],
  ['supplier.builtIn.1.pack: expected string', [supplied({ builtIn: ['yak', { pack: 7 }] })]],
  ['supplier.own.fields is missing', [supplied({ own: { noun: 'word', itemOf: Object } })]],
  ['"mafia" is already taken by Mafia', [{ ...lowest, id: 'mafia' }]],
  ['"lowest" is already taken', [lowest, lowest]],
])('a refusal says: %s', async (cause, exported) => {
  expect((await load(...exported)).message).toContain(cause);
});

test('a game that has loaded can be listed, whatever its table does later', () => {
  const tables = [lowest.table({})];
  const game = gameIn({ default: { ...lowest, table: () => tables.pop() } }, []);
  expect(manifestOf(game).table).toEqual(lowest.table({}));
});

test('a game may be an instance of a class', () => {
  class Shy {
    #phase = 'Hiding';
    banner() {
      return { phase: this.#phase, timer: null, waiting: null };
    }
  }
  const rest = { ...lowest };
  delete rest.banner;
  expect(gameIn({ default: Object.assign(new Shy(), rest) }, []).banner().phase).toBe('Hiding');
});

test('a state cannot be changed in place', () => {
  const apply = (state) => state.picks.push(1);
  const table = new TestTable(gameIn({ default: { ...lowest, apply } }, []), { players: 2 });
  expect(() => table.act(0, 1)).toThrow('lowest: apply mutated what it was given');
});

const validating = (validate) => ({ '~standard': { version: 1, vendor: 'test', validate } });

test.each([
  ['an object', validating((value) => ({ value }))],
  [
    'a function',
    Object.assign(
      () => {},
      validating((value) => ({ value })),
    ),
  ],
])('exports verify with an action schema that is %s', (_, action) => {
  const checks = conformanceOf(gameIn({ default: { ...lowest, action } }, []));
  expect(checks.find(([sentence]) => sentence.includes('exported'))[1]).not.toThrow();
});

test('a schema that answers with a promise takes nothing, and the check says why', () => {
  const action = validating(async (value) => ({ value }));
  const checks = conformanceOf(gameIn({ default: { ...lowest, action } }, []));
  expect(checks.find(([sentence]) => sentence.includes('schema'))[1]).toThrow('with a promise');
  expect(checks.find(([sentence]) => sentence.includes('exported'))[1]).toThrow('with a promise');
});
