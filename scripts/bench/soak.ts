// Holds a crowd in mixed games on the built daemon. docs/performance.md has the method.
import { setTimeout } from 'node:timers/promises';
import { progress } from './progress.ts';
import { asJson, detailTable, machine } from './report.ts';
import { readFlags, refuseUsage, runScript, wantsJson } from './script.ts';
import { startDaemon, type Server } from './server.ts';
import { Party } from './soak/party.ts';
import { median, quantile } from './statistics.ts';
import type { Details } from './trials/trial.ts';

const USAGE = `Usage: npm run soak -- [--json] [--players 10000] [--minutes 10]
Players come in hundreds, and each takes an open file in two processes (see ulimit -n).`;

const MIB = 2 ** 20;
const SEATING_MINUTES = 10;
const OPENING_MS = 45_000;
/** By half-time most rooms hold a finished match beside the running one, which is all they keep. */
const FLAT_GROWTH = 1.1;

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuseUsage(`--${flag} takes a whole number from ${least} to ${most}.\n${USAGE}`);
}

async function watchMinute(daemon: Server, party: Party): Promise<Record<string, number>> {
  const before = await daemon.usage();
  party.takeTally();
  await setTimeout(60_000);

  const { replyTimes, refused } = party.takeTally();
  const after = await daemon.usage();
  // Between two tallies, so that the pause of a forced collection is in neither.
  const { heapUsed } = await daemon.usage({ collect: true });
  await setTimeout(1000);

  return {
    connected: party.connected,
    commands: replyTimes.length,
    refused,
    matches: party.matchesEnded,
    p50Ms: median(replyTimes),
    p99Ms: quantile(replyTimes, 0.99),
    maxMs: quantile(replyTimes, 1),
    cpuPercent: (after.cpuUs - before.cpuUs) / 600_000,
    residentMib: after.rss / MIB,
    liveMib: heapUsed / MIB,
  };
}

async function soak(players: number, minutes: number): Promise<Details> {
  const daemon = await startDaemon();
  const party = new Party();
  for (let seated = 0; seated < players; seated += 100) {
    progress('Seating, a hundred at a time', seated / 100, Math.ceil(players / 100));
    await party.admitHundred(daemon.port);
  }
  progress('Starting the rooms');
  await party.begin(OPENING_MS);

  const byMinute: Details = {};
  for (let minute = 1; minute <= minutes; minute++) {
    progress(`Minute ${minute} of ${minutes}`);
    byMinute[minute] = await watchMinute(daemon, party);
  }
  return byMinute;
}

const flags = readFlags(USAGE, {
  json: { type: 'boolean' },
  players: { type: 'string', default: '10000' },
  minutes: { type: 'string', default: '10' },
});
const players = wholeNumber('players', flags.players, 100, 20_000);
const minutes = wholeNumber('minutes', flags.minutes, 2, 600);

await runScript(minutes * 1.1 + SEATING_MINUTES, async () => {
  const byMinute = await soak(players, minutes);
  const liveAt = (minute: number): number => byMinute[minute]?.liveMib ?? NaN;
  const growth = liveAt(minutes) / liveAt(Math.floor(minutes / 2));
  const isFlat = growth <= FLAT_GROWTH;

  if (wantsJson(flags)) return asJson({ liveGrowthSinceHalfTime: growth, isFlat, byMinute });
  const verdict = `Live memory is ${growth.toFixed(2)} times that at half-time: ${isFlat ? 'flat' : 'growing'}.`;
  return [detailTable('minute', byMinute), verdict, machine()].join('\n\n');
});
