import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { simulate } from './match/index.ts';
import { refuse } from './refusal.ts';
import { lowest } from './testing/lowest/index.ts';
import { TestRoom } from './testing/room.ts';

const supplier = {
  needs: 'prompts',
  schema: z.string(),
  draw: ({ prompts: [first] }) =>
    first ? { supply: first, used: [first] } : refuse('unsupplied', 'There are no prompts.'),
};
const game = { ...lowest, supplier };

test('a game draws from a list of its own naming', () => {
  const room = new TestRoom(['ann', 'bob', 'cy'], { games: [game], stock: { prompts: ['Why?'] } });
  room.command('ann', { type: 'start', game: game.id });
  expect(room.room.running.opening.supply).toBe('Why?');
});

test('a list that the stock lacks is empty', () => {
  const report = simulate(game, { players: 3, matches: 1, seed: 1 }).next().value;
  expect(report).toMatchObject({ ok: false, message: 'There are no prompts.' });
});
