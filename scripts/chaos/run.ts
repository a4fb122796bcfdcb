import { join } from 'node:path';
import { quickRng } from '@parlor/core/random';
import { DAEMON_PROGRAM } from '../../packages/daemon/src/testing/daemon-process.ts';
import { readGameLog } from '../../packages/daemon/src/testing/read-logs.ts';
import {
  removeFolder,
  temporaryFolder,
} from '../../packages/daemon/src/testing/temporary-folder.ts';
import { buildHastyDaemon } from './build-hasty.ts';
import { embeddedDatabase, sharedDatabase, type Database } from './database.ts';
import { roomEvidence, type Evidence } from './evidence.ts';
import { Faults, type Tally } from './faults.ts';
import { openNetwork } from './network.ts';
import { Node } from './node.ts';
import type { Plan } from './plan.ts';
import { Table } from './table.ts';

const LAST_MATCH_MILLISECONDS = 180_000;

export interface Run {
  readonly evidence: Evidence;
  readonly tally: Tally;
  /** What the daemons wrote to stderr. */
  readonly diagnostics: readonly string[];
}

/** Plays through the plan's faults and gathers the evidence. Rejects if play stalls. */
export async function runChaos(plan: Plan, tell: (news: string) => void = () => {}): Promise<Run> {
  const folder = temporaryFolder();
  const closers: (() => unknown)[] = [() => removeFolder(folder)];
  try {
    return await runIn(folder, plan, tell, (closer) => closers.unshift(closer));
  } finally {
    for (const close of closers) await close();
  }
}

async function runIn(
  folder: string,
  plan: Plan,
  tell: (news: string) => void,
  onEnd: (closer: () => unknown) => void,
): Promise<Run> {
  const dataDirs = Array.from({ length: plan.nodes }, (_, index) => join(folder, `${index}`));
  const database = plan.nodes > 1 ? await sharedDatabase() : embeddedDatabase(join(folder, '0'));
  onEnd(() => database.remove());

  const program = plan.isHasty ? await buildHastyDaemon(folder) : DAEMON_PROGRAM;
  const nodes = dataDirs.map((dataDir) => new Node(dataDir, database.flags, program));
  onEnd(() => Promise.all(nodes.map((node) => node.end('SIGKILL'))));
  await Promise.all(nodes.map((node) => node.start()));

  const network = await openNetwork(nodes);
  onEnd(() => network.close());
  const tables: Table[] = [];
  onEnd(() => tables.forEach((table) => table.close()));
  for (const table of plan.tables) tables.push(await Table.gather(table, network));

  const rng = quickRng(plan.seed);
  const faults = new Faults({
    plan,
    nodes,
    network,
    database,
    tell,
    rng: quickRng(rng.int(2 ** 31)),
  });
  onEnd(() => faults.stop());
  const playing = Promise.all(
    tables.map(async (table) => {
      await table.play(rng, (sent) => faults.note(sent));
      tell(`The last match of ${table.game} has ended`);
    }),
  );
  await Promise.race([faults.inflict(), playing]);

  tell('Playing the last matches out');
  for (const table of tables) table.callLastMatch();
  await within(LAST_MATCH_MILLISECONDS, playing);
  for (const table of tables) table.close();

  const codes = await Promise.all(nodes.map((node) => node.end('SIGTERM')));
  const diagnostics = nodes.flatMap((node) => node.diagnostics);
  if (codes.some((code) => code !== 0)) {
    throw new Error(`A daemon did not stop cleanly:\n${diagnostics.join('\n')}`);
  }
  return { evidence: await gather(database, tables, dataDirs), tally: faults.tally, diagnostics };
}

async function gather(
  database: Database,
  tables: readonly Table[],
  dataDirs: readonly string[],
): Promise<Evidence> {
  const store = await database.open();
  try {
    const rooms = await Promise.all(tables.map((table) => roomEvidence(store, table)));
    return { rooms, gameLog: dataDirs.flatMap(readGameLog) };
  } finally {
    await store.close();
  }
}

function within(milliseconds: number, playing: Promise<unknown>): Promise<unknown> {
  const late = new Error(`A last match did not end within ${milliseconds / 1000} seconds.`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late), milliseconds);
    void playing.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
