import { expect, test } from '@jest/globals';
import { judge } from './checks.ts';
import { USUAL_PLAN } from './plan.ts';
import { runChaos } from './run.ts';

test('every game on three nodes keeps every promise through five kills', async () => {
  const { evidence, diagnostics } = await runChaos({ ...USUAL_PLAN, nodes: 3, kills: 5 });
  expect(Object.values(judge(evidence)).flat()).toEqual([]);
  expect(diagnostics.join()).toMatch(/The store is failing.*The disk is full/);

  // An entry's id begins with that of the node that committed it.
  for (const { game } of evidence.rooms) {
    const moves = evidence.gameLog.filter(
      ({ room, client }) => room === game && client !== 'server',
    );
    expect(new Set(moves.map(({ id }) => id.split('-')[0])).size).toBeGreaterThan(1);
  }
}, 300_000);
