import { expect, test } from '@jest/globals';
import { bluffer } from '../games/bluffer/index.ts';
import { gameOf } from '../room/index.ts';
import { gameAtVersion, matchFileOf, openMatch, playMove, verifyMatch } from './index.ts';

const card = { question: 'Legs?', category: null, truth: '8', spellings: [], fakes: [] };
const options = { questions: 1, lieSeconds: 1, pickSeconds: 1, revealSeconds: 0 };
const opening = { names: ['ann'], options, supply: [card], seed: 'ab'.repeat(32), at: 0 };
const act = (action) => ({ at: 0, input: { type: 'act', seat: 0, action } });
const moves = [act({ type: 'lie', text: 'Eight' }), act({ type: 'pick', choice: '8' })];

test('a running match goes on under the rules that it began with', () => {
  const lieUnder = (gameVersion) => {
    const game = gameOf({ game: 'bluffer', gameVersion }, [bluffer]);
    return playMove(game, openMatch(game, opening).match, moves[0]);
  };
  expect(lieUnder(1).match.state.phase.kind).toBe('picking');
  expect(lieUnder(2).code).toBe('told-the-truth');
});

test('an export verifies under the rules that it was played by', () => {
  const record = { game: 'bluffer', gameVersion: 1, opening, botSeats: [], moves, chat: [] };
  const file = matchFileOf(gameAtVersion(bluffer, 1), record);
  expect(verifyMatch(file, [bluffer]).ok).toBe(true);
});

test('a version also has what every later one did differently from today', () => {
  const earlierRules = { 1: { apply: 'apply 1' }, 2: { apply: 'apply 2', setup: 'setup 2' } };
  const game = { version: 3, apply: 'apply 3', setup: 'setup 3', earlierRules };

  expect(gameAtVersion(game, 1)).toMatchObject({ apply: 'apply 1', setup: 'setup 2' });
  expect(gameAtVersion(game, 2)).toMatchObject({ apply: 'apply 2', setup: 'setup 2' });
  expect(gameAtVersion(game, 3)).toBe(game);
});
