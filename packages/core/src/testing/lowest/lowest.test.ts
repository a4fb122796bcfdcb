import { expect, test } from '@jest/globals';
import { conformanceOf } from '../conformance.ts';
import { TestTable } from '../table.ts';
import { lowest } from './index.ts';
import { kit } from './testing/kit.ts';

test('the lowest number that only one player picked wins', () => {
  const table = new TestTable(lowest, { players: ['ann', 'bob', 'cy'] });
  table.choose(0, '1');
  table.choose(1, '1');
  table.choose(2, '4');

  expect(table.outcome.headline).toBe('cy wins');
  expect(table.heard(0)).not.toContain('You picked 4');
});

test.each(conformanceOf(lowest, kit))('%s', (_, check) => {
  expect(check).not.toThrow();
});
