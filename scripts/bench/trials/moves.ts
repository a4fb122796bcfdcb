import { flushTimes } from '../bare-flush.ts';
import { Load } from '../load.ts';
import { PEERS, startNamed, type ServerName } from '../peers.ts';
import { progress } from '../progress.ts';
import { median, quantile } from '../statistics.ts';
import { cpuInTurns } from '../turns.ts';
import { trial } from './trial.ts';

export const ROOMS = 100;
export const WARM_UP_MOVES = 20_000;
export const SLICES = 12;
export const MOVES_A_SLICE = 1500;
const PACE = 300;
const PACED_SECONDS = 10;

type Cost = Record<'cpuUs' | 'bytes' | 'pacedCpuUs' | 'p50Ms' | 'p99Ms', number>;

/** What a move costs on Parlor and on each peer: flat out, and at a steady pace. */
export const moves = trial({
  name: 'moves',
  keys: [
    'cpuVsBoardgameio',
    'pacedCpuVsBoardgameio',
    'cpuVsSocketio',
    'bytesPerMove',
    'p99VsBoardgameio',
    'p99VsFlush',
  ],
  async run() {
    const loads = new Map<ServerName, Load>();
    for (const name of ['parlor', ...PEERS] as const) loads.set(name, await warmedUp(name));

    const costs = await costsOf([...loads.values()]);
    const flushMs = quantile(await flushTimes(PACE, PACED_SECONDS), 0.99);
    await Promise.all([...loads.values()].map(({ server }) => server.stop()));

    const details = Object.fromEntries([...loads].map(([name, load]) => [name, costs(load)]));
    const ratio = (quantity: keyof Cost, peer: ServerName): number =>
      (details.parlor?.[quantity] ?? NaN) / (details[peer]?.[quantity] ?? NaN);
    return {
      details: { ...details, 'bare flush': { p99Ms: flushMs } },
      figures: {
        cpuVsBoardgameio: ratio('cpuUs', 'boardgameio'),
        pacedCpuVsBoardgameio: ratio('pacedCpuUs', 'boardgameio'),
        cpuVsSocketio: ratio('cpuUs', 'socketio'),
        bytesPerMove: details.parlor?.bytes ?? NaN,
        p99VsBoardgameio: ratio('p99Ms', 'boardgameio'),
        p99VsFlush: (details.parlor?.p99Ms ?? NaN) / Math.max(1, flushMs),
      },
    };
  },
});

async function warmedUp(name: ServerName): Promise<Load> {
  progress(`Moves: warming up ${name}`);
  const { server, openRoom } = await startNamed(name);
  const load = await Load.open(server, openRoom, ROOMS);
  await load.stagger();
  await load.flatOut(WARM_UP_MOVES, ROOMS);
  return load;
}

async function costsOf(loads: readonly Load[]): Promise<(load: Load) => Cost> {
  const before = new Map(loads.map((load) => [load, { bytes: load.bytes, moves: load.moves }]));
  const flatOut = await cpuInTurns(loads, { label: 'Moves: flat out', slices: SLICES }, (load) =>
    load.flatOut(MOVES_A_SLICE, ROOMS),
  );

  const replyTimes = new Map(loads.map((load): [Load, number[]] => [load, []]));
  const label = `Moves: ${PACE} a second`;
  const paced = await cpuInTurns(loads, { label, slices: PACED_SECONDS }, async (load) =>
    replyTimes.get(load)?.push(...(await load.paced(PACE))),
  );

  return (load) => {
    const { bytes = NaN, moves: made = NaN } = before.get(load) ?? {};
    const times = replyTimes.get(load) ?? [];
    return {
      cpuUs: flatOut.get(load) ?? NaN,
      bytes: (load.bytes - bytes) / (load.moves - made),
      pacedCpuUs: paced.get(load) ?? NaN,
      p50Ms: median(times),
      p99Ms: quantile(times, 0.99),
    };
  };
}
