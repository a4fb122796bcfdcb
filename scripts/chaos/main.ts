import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { messageOf } from '@parlor/node';
import { judge, PROMISES, type Verdict } from './checks.ts';
import { USUAL_PLAN, type Plan } from './plan.ts';
import { runChaos, type Run } from './run.ts';

const USAGE = `Usage: npm run chaos -- [flags]

  --kills N        SIGKILLs of a daemon during play (${USUAL_PLAN.kills})
  --seed N         Decides the faults (random)
  --nodes N        Daemons; more than one share a PostgreSQL server that the run starts (1)
  --restarts N     Crashes of PostgreSQL, each followed by a start (0)
  --promotions N   Crashes of PostgreSQL, each followed by a standby's promotion (0)
  --hasty          Run a daemon that replies before it commits; the run should fail`;

const FAULTS_SHOWN = 5;

/** Null if help is wanted. */
function readPlan(): Plan | null {
  const [text, toggle] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const numbers = { kills: text, seed: text, nodes: text, restarts: text, promotions: text };
  const { values } = parseArgs({ options: { ...numbers, hasty: toggle, help: toggle } });
  if (values.help) return null;

  function number(flag: keyof typeof numbers, usual = USUAL_PLAN[flag]): number {
    const given = values[flag] ?? `${usual}`;
    if (!/^\d{1,9}$/.test(given)) throw new Error(`--${flag} takes a whole number.`);
    return Number(given);
  }

  const plan = {
    ...USUAL_PLAN,
    seed: number('seed', randomInt(1e6)),
    kills: number('kills'),
    nodes: number('nodes'),
    restarts: number('restarts'),
    promotions: number('promotions'),
    isHasty: values.hasty === true,
  };
  if (plan.nodes < 1 || plan.nodes > 8) throw new Error('--nodes takes a number from 1 to 8.');
  if (plan.nodes > 1 && plan.isHasty) throw new Error('--hasty runs on one node.');
  if (plan.nodes === 1 && plan.restarts + plan.promotions > 0) {
    throw new Error('Faults of PostgreSQL need --nodes 2 or more.');
  }
  return plan;
}

function printRun({ kills }: Plan, { tally, evidence, diagnostics }: Run): void {
  const matches = evidence.rooms.map(({ game, stored }) => `${game} ${stored.matches}`);
  const steps = evidence.rooms.flatMap(({ journal }) => journal).length;
  const troubles = new Set(diagnostics.map((line) => line.replace(/^\S+Z /, '')));
  const count = (line: string): number => diagnostics.filter((other) => other === line).length;
  console.log(`
Faults:   ${kills} kills in play, ${tally.killsAtStart} during a start, ${tally.cuts} cut connections
Flushes:  ${count('A flush was slow')} slow, ${count('A flush failed')} failed
Commands: ${tally.accepted} acknowledged, ${tally.refused} refused, ${tally.unknown} unanswered (TBGP)
Matches:  ${matches.join(', ')}
Stored:   ${steps} journal steps, ${evidence.gameLog.length} game log entries
`);
  for (const trouble of troubles) console.log(`stderr  ${trouble}`);
}

function printVerdict(verdict: Verdict): void {
  for (const [check, promise] of Object.entries(PROMISES)) {
    const faults = verdict[check as keyof Verdict];
    console.log(`${faults.length === 0 ? 'ok    ' : 'FAILED'}  ${promise}`);
    for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`          ${fault}`);
  }
}

async function main(): Promise<number> {
  let plan: Plan | null;
  try {
    plan = readPlan();
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    return 2;
  }
  console.log(plan ? `Seed ${plan.seed}` : USAGE);
  if (!plan) return 0;

  const run = await runChaos(plan, console.log);
  const verdict = judge(run.evidence);
  const hasPassed = Object.values(verdict).flat().length === 0;
  printRun(plan, run);
  printVerdict(verdict);
  console.log(`\n${hasPassed ? 'Passed' : 'Failed'} in ${Math.round(process.uptime())} s.`);
  return hasPassed ? 0 : 1;
}

process.exit(
  await main().catch((error: unknown) => {
    console.error(`Failed: ${messageOf(error)}`);
    return 1;
  }),
);
