import { setTimeout as sleep } from 'node:timers/promises';
import type { Rng } from '@parlor/core/random';
import type { Sent } from './client.ts';
import type { Database } from './database.ts';
import type { Network } from './network.ts';
import type { Node } from './node.ts';
import type { Plan } from './plan.ts';

/** Faults are spaced by commands and not by time, so that a slow machine plays as much between. */
const COMMANDS_BETWEEN = { least: 20, spread: 200 };
const COMMANDS_PER_CUT = 25;
const MAX_FLUSH_MILLISECONDS = 60;
const MAX_TROUBLED_FLUSHES = 4;
const STALL_MILLISECONDS = 60_000;
const MAX_OUTAGE_MILLISECONDS = 5000;

export type Tally = Record<Sent['outcome'] | 'cuts' | 'killsAtStart', number>;

interface Setup {
  readonly plan: Plan;
  readonly nodes: readonly Node[];
  readonly network: Network;
  readonly database: Database;
  readonly rng: Rng;
  readonly tell: (news: string) => void;
}

/** Does to a running service all that the plan says. */
export class Faults {
  readonly tally: Tally = { accepted: 0, refused: 0, unknown: 0, cuts: 0, killsAtStart: 0 };
  readonly #setup: Setup;
  #isOver = false;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  note({ outcome }: Sent): void {
    this.tally[outcome]++;
  }

  async inflict(): Promise<void> {
    const { plan, rng, tell } = this.#setup;
    const times = <Fault>(length: number, fault: Fault): Fault[] => Array(length).fill(fault);
    const faults = rng.shuffle([
      ...times(plan.kills, () => this.#kill()),
      ...times(plan.restarts, () => this.#restartDatabase()),
      ...times(plan.promotions, () => this.#promoteStandby()),
    ]);

    for (const [index, fault] of faults.entries()) {
      await this.#letPlay();
      const done = await fault();
      tell(`${index + 1}/${faults.length} ${done}; ${this.tally.accepted} commands acknowledged`);
    }
    await this.#letPlay();
  }

  stop(): void {
    this.#isOver = true;
  }

  async #kill(): Promise<string> {
    const { nodes, rng } = this.#setup;
    const node = rng.pick(nodes);
    const code = await node.end('SIGKILL');
    if (code !== null) throw new Error(`A daemon ended by itself:\n${node.diagnostics.join('\n')}`);
    if (nodes.length > 1) await this.#letPlay();

    // Recovery comes late in a start, after the program has loaded.
    if (rng.int(8) === 0) {
      await node.killWhileStarting(0.7 + 0.3 * rng.fraction());
      this.tally.killsAtStart++;
    }
    await node.start();
    return `Killed daemon ${nodes.indexOf(node) + 1}`;
  }

  async #restartDatabase(): Promise<string> {
    await this.#setup.database.restart?.(() => this.#outage());
    return 'Crashed and restarted PostgreSQL';
  }

  async #promoteStandby(): Promise<string> {
    await this.#setup.database.promote?.(
      () => this.#outage(),
      () => this.#letPlay(),
    );
    return 'Crashed PostgreSQL and promoted its standby';
  }

  #outage(): Promise<void> {
    return sleep(this.#setup.rng.int(MAX_OUTAGE_MILLISECONDS));
  }

  /** Waits for some commands to be acknowledged, and cuts connections and troubles disks meanwhile. */
  async #letPlay(): Promise<void> {
    const { rng, network, database } = this.#setup;
    let remaining = COMMANDS_BETWEEN.least + rng.int(COMMANDS_BETWEEN.spread);
    for (; remaining > COMMANDS_PER_CUT; remaining -= COMMANDS_PER_CUT) {
      await this.#awaitCommands(COMMANDS_PER_CUT);
      // The seed's draws must not depend on how many connections happen to be open.
      const [chance, isDatabase] = [rng.fraction(), rng.int(4) === 0];
      if (isDatabase && database.loseAnswer) database.loseAnswer(chance);
      else network.cutOne(chance, rng.int(3) === 0);
      this.tally.cuts++;
      if (rng.int(2) === 0) this.#troubleDisk();
    }
    await this.#awaitCommands(remaining);
    // So that many a kill comes in the middle of a flush, with steps queued behind it.
    if (rng.int(2) === 0) this.#troubleDisk();
    await sleep(rng.int(MAX_FLUSH_MILLISECONDS));
  }

  #troubleDisk(): void {
    const { rng, nodes } = this.#setup;
    rng.pick(nodes).troubleDisk({
      flushes: 1 + rng.int(MAX_TROUBLED_FLUSHES),
      milliseconds: 1 + rng.int(MAX_FLUSH_MILLISECONDS),
      fails: rng.int(2) === 0,
    });
  }

  async #awaitCommands(count: number): Promise<void> {
    const goal = this.tally.accepted + count;
    const deadline = performance.now() + STALL_MILLISECONDS;
    while (this.tally.accepted < goal) {
      if (this.#isOver || performance.now() > deadline) throw new Error('Play has stalled.');
      await sleep(5);
    }
  }
}
