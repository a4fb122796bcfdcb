import { counted, listed } from '@parlor/core/text';
import { columns } from '@parlor/node/command-line';
import { hostAndPort } from '../gateways/admission/address.ts';
import type { ControlReplies } from '../ops/control-requests.ts';

const PARTS = {
  store: 'the store',
  gameLog: 'the game log',
  communicationLog: 'the communication log',
};

/** What `status` prints for a person. */
export function describeStatus(answer: ControlReplies['status'], dataDir: string): string {
  const { version, pid, host, port, tbgpPort, tls, connections } = answer;
  const secured = tls ? ' with TLS' : '';
  const counts = [
    counted(answer.players, 'player'),
    counted(answer.rooms, 'room'),
    counted(answer.matches, 'match', 'matches'),
  ];
  const rows = columns([
    ['Health', describeHealth(answer.checks)],
    ['Playing', counts.join(', ')],
    ['socket.io', `${hostAndPort(host, port)}${secured}, ${connections.socketio} connected`],
    ['TBGP', `${hostAndPort(host, tbgpPort)}${secured}, ${connections.tbgp} connected`],
    ['Data', dataDir],
  ]);
  const uptime = describeDuration(answer.uptimeSeconds);
  return [`Parlor ${version} is running as process ${pid}, up ${uptime}.`, ...rows].join('\n');
}

function describeHealth(checks: Readonly<Record<string, boolean>>): string {
  const failing = Object.entries(PARTS).flatMap(([part, words]) => (checks[part] ? [] : [words]));
  return failing.length > 0 ? `${listed(failing)} cannot be written; is the disk full?` : 'good';
}

function describeDuration(seconds: number): string {
  if (seconds < 120) return counted(seconds, 'second');
  if (seconds < 7200) return counted(Math.floor(seconds / 60), 'minute');
  if (seconds < 172_800) return counted(Math.floor(seconds / 3600), 'hour');
  return counted(Math.floor(seconds / 86_400), 'day');
}
