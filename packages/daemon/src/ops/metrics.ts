import { Counter, Gauge, Registry } from 'prom-client';
import type { DaemonStatus } from '../daemon.ts';
import type { Clock } from '../system/clock.ts';

/**
 * Figures that move with every command are sampled no more often than this. Anyone who reaches the
 * port can read them, and polling would otherwise time each move of Mafia's night.
 */
export const SAMPLE_MILLISECONDS = 60_000;

interface Metric {
  readonly name: string;
  readonly help: string;
  readonly read: (status: DaemonStatus) => number;
  readonly isSampled?: true;
}

const METRICS: readonly Metric[] = [
  {
    name: 'parlor_healthy',
    help: '1 while the store and both logs work.',
    read: ({ isHealthy }) => Number(isHealthy),
  },
  {
    name: 'parlor_uptime_seconds',
    help: 'Time since the daemon started.',
    read: ({ uptimeSeconds }) => uptimeSeconds,
  },
  { name: 'parlor_players', help: 'Players on this node.', read: ({ players }) => players },
  { name: 'parlor_rooms', help: 'Rooms on this node.', read: ({ rooms }) => rooms },
  { name: 'parlor_matches', help: 'Running matches on this node.', read: ({ matches }) => matches },
  {
    name: 'parlor_socketio_connections',
    help: 'Open socket.io connections.',
    read: ({ connections }) => connections.socketio,
  },
  {
    name: 'parlor_tbgp_connections',
    help: 'Open TBGP connections.',
    read: ({ connections }) => connections.tbgp,
  },
  {
    name: 'parlor_connections_refused_total',
    help: 'Connections that were turned away.',
    read: ({ connections }) => connections.refused,
  },
  {
    name: 'parlor_matches_ended_total',
    help: 'Matches that ended.',
    read: ({ matchesEnded }) => matchesEnded,
  },
  {
    name: 'parlor_commits_total',
    help: 'Commits to the store, sampled once a minute.',
    read: ({ commits }) => commits,
    isSampled: true,
  },
  {
    name: 'parlor_refusals_total',
    help: 'Commands that were refused, sampled once a minute.',
    read: ({ refusals }) => refusals,
    isSampled: true,
  },
  {
    name: 'process_cpu_seconds_total',
    help: 'User and system CPU time, sampled once a minute.',
    read: () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
    isSampled: true,
  },
  {
    name: 'process_resident_memory_bytes',
    help: 'Resident memory, sampled once a minute.',
    read: () => process.memoryUsage.rss(),
    isSampled: true,
  },
];

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

/** Renders a status in Prometheus's text format. Nothing runs between scrapes. */
export function metricsPage(clock: Clock): (status: DaemonStatus) => Promise<string> {
  const registry = new Registry();
  const series = METRICS.map((metric) => ({ ...metric, set: register(metric, registry) }));
  let sampledAt = -Infinity;

  return (status) => {
    const isSampleDue = clock.monotonic() - sampledAt >= SAMPLE_MILLISECONDS;
    if (isSampleDue) sampledAt = clock.monotonic();

    for (const { set, read, isSampled } of series) if (isSampleDue || !isSampled) set(read(status));
    return registry.metrics();
  };
}

function register({ name, help }: Metric, registry: Registry): (value: number) => void {
  const description = { name, help, registers: [registry] };
  const series = name.endsWith('_total') ? new Counter(description) : new Gauge(description);
  return (value) => {
    series.reset();
    series.inc(value);
  };
}
