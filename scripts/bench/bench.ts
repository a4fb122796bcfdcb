// Measures the built programs beside their peers. docs/performance.md has the method.
import { progress } from './progress.ts';
import { asJson, asTables, type Findings } from './report.ts';
import { readFlags, refuseUsage, runScript, wantsJson } from './script.ts';
import { bingo } from './trials/bingo.ts';
import { busyRoom } from './trials/busy-room.ts';
import { clubQueries, idleClubs } from './trials/clubs.ts';
import { crowd } from './trials/crowd.ts';
import { history } from './trials/history.ts';
import { moves } from './trials/moves.ts';
import { returns } from './trials/returns.ts';
import { rooms } from './trials/rooms.ts';
import { terminal } from './trials/terminal.ts';
import { isKey, TARGETS, type Key } from './trials/trial.ts';

const TRIALS = [
  moves,
  busyRoom,
  returns,
  crowd,
  rooms,
  bingo,
  history,
  idleClubs,
  clubQueries,
  terminal,
];
const LIMIT_MINUTES = 20;

const USAGE = `Usage: npm run bench -- [--json] [--only KEY,KEY…]
With --only, just the trials that yield those keys are run.
The keys are ${Object.keys(TARGETS).join(', ')}.`;

function keysIn(list: string): Key[] {
  const words = list.split(',');
  const stranger = words.find((word) => !isKey(word));
  if (stranger !== undefined) refuseUsage(`There is no key "${stranger}".\n${USAGE}`);
  return words.filter(isKey);
}

async function measure(keys: readonly Key[]): Promise<Findings> {
  const findings: Findings = { figures: {}, details: {} };
  for (const trial of TRIALS) {
    if (!trial.keys.some((key) => keys.includes(key))) continue;
    const startedAt = performance.now();
    const { figures, details } = await trial.run();
    progress(
      `The ${trial.name} trial took ${Math.round((performance.now() - startedAt) / 1000)} s`,
    );
    Object.assign(findings.figures, figures);
    findings.details[trial.name] = details;
  }
  return findings;
}

const flags = readFlags(USAGE, { json: { type: 'boolean' }, only: { type: 'string' } });
const keys = keysIn(flags.only ?? Object.keys(TARGETS).join(','));

await runScript(LIMIT_MINUTES, async () => {
  const findings = await measure(keys);
  const { figures, details } = findings;
  return wantsJson(flags) ? asJson({ ...figures, details }) : asTables(findings);
});
