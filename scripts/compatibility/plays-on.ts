import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import type { Machine } from '../../packages/tui/e2e/testing/machine.ts';
import { factsOf, resume, survey } from './fixtures.ts';
import { play, type Party } from './play.ts';

/** Finds all of a release's stored data as it was, ends every match, and verifies its export. */
export async function expectPlaysOn(
  release: string,
  port: number,
  machine: Machine,
): Promise<void> {
  const { tokens, found } = factsOf(release);
  const parties = await resume(port, tokens);
  expect(await survey(port, parties)).toEqual(found);

  const files = await Promise.all(parties.map((party) => finish(party, machine.home)));
  for (const file of files) await expectVerifies(file, machine);
}

export async function expectVerifies(file: string, machine: Machine): Promise<void> {
  const outcome = await machine.piped(['verify', file]).finish();
  expect({ file, ...outcome }).toMatchObject({ file, code: 0, stderr: '' });
}

async function finish(party: Party, folder: string): Promise<string> {
  const [host] = party;
  expect(host.view?.match).toMatchObject({ number: 2, isOver: false });
  if (host.view?.clock.pausedAt) await host.must({ type: 'unpause' });
  await play(party);
  expect(host.view?.results).toMatchObject({ number: 2, isVoid: false });
  // A lone player among bots is not rated.
  if (party.length > 1) {
    const { yours } = await host.ask('leaderboard', { game: host.view?.match?.game });
    expect(yours).toMatchObject({ played: 2 });
  }

  const path = join(folder, `${host.view?.name}.json`);
  writeFileSync(path, JSON.stringify((await host.ask('export')).file));
  return path;
}
