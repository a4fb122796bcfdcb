import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conformanceOf, TestTable } from 'game-daemon/sdk';
import game, * as exported from './game.js';

test('the lowest number that only one player picked wins', () => {
  const table = new TestTable(game, { players: ['ann', 'bob', 'cy'] });
  table.choose(0, '1');
  table.choose(1, '1');
  table.choose(2, '4');

  assert.equal(table.outcome?.headline, 'cy wins');
  assert.ok(!table.heard(0).includes('You picked 4'));
});

for (const [sentence, check] of conformanceOf(game, exported.kit)) test(sentence, check);
