import type { Run } from './command.ts';
import { DAEMON_FLAGS, type Syntax } from './flags.ts';

export interface Subcommand extends Syntax {
  readonly summary: string;
  /** The help puts one of the daemon's games in the place of `GAME`. */
  readonly examples: readonly string[];
  /** Lazy, so that each command pays only for what it uses. */
  readonly load: () => Promise<Run>;
}

export const MENU: Subcommand = {
  name: '',
  operands: [],
  summary: 'The menu: play with bots, host or join',
  flags: ['name', 'room', 'password', 'plain', 'ca', 'speed'],
  examples: [''],
  load: async () => (await import('./launch.ts')).menu,
};

export const SUBCOMMANDS: readonly Subcommand[] = [
  {
    name: 'play',
    operands: ['[GAME]'],
    summary: 'Play against bots, on a private daemon',
    flags: ['name', 'plain', 'speed', 'game', 'watch', 'questions', 'prompts'],
    examples: [
      'GAME',
      'GAME --name ann --speed 2',
      'GAME --questions ./trivia.csv --plain',
      '--game ./my-game --watch',
    ],
    load: async () => (await import('./launch.ts')).play,
  },
  {
    name: 'connect',
    operands: ['[ADDRESS]', '[PORT]'],
    summary: 'Join a daemon; by default localhost:4270',
    flags: ['name', 'room', 'continue', 'password', 'plain', 'ca'],
    examples: ['', '192.168.1.20 --name ann --room friday', 'https://games.example.org --plain'],
    load: async () => (await import('./launch.ts')).connect,
  },
  {
    name: 'host',
    operands: [],
    summary: 'Start a daemon for friends, and join it',
    flags: [
      'name',
      'room',
      'password',
      'plain',
      'ca',
      'host',
      'sshPort',
      'dataDir',
      ...DAEMON_FLAGS,
    ],
    examples: ['', '--host 0.0.0.0 --ssh-port 2222 --password hunter2'],
    load: async () => (await import('./launch.ts')).host,
  },
  {
    name: 'stage',
    operands: ['[ADDRESS]', '[PORT]'],
    summary: 'Show a room on a shared screen, with no seat',
    flags: ['room', 'password', 'plain', 'ca'],
    examples: ['--room friday', '192.168.1.20 --room +7KQ2M-X9TBD'],
    load: async () => (await import('./stage.ts')).stage,
  },
  {
    name: 'serve',
    operands: ['[ADDRESS]', '[PORT]'],
    summary: "Offer a daemon's games over SSH, until Ctrl-C",
    flags: [
      'sshPort',
      'host',
      'hostKey',
      'dataDir',
      'frontDoorSecret',
      'follow',
      'ca',
      'maxPerAddress',
      'maxConnections',
    ],
    examples: ['--ssh-port 2222', '--ssh-port 2222 --host 0.0.0.0 --data-dir /var/lib/parlor'],
    load: async () => (await import('./serve.ts')).serve,
  },
  {
    name: 'replay',
    operands: ['FILE'],
    summary: 'Step through an exported match, from any seat',
    flags: ['plain', 'game'],
    examples: ['./match.json', './match.json --plain'],
    load: async () => (await import('./match-files.ts')).replay,
  },
  {
    name: 'verify',
    operands: ['FILE'],
    summary: "Check an exported match's deal, draws and result",
    flags: ['json', 'game'],
    examples: ['./match.json'],
    load: async () => (await import('./match-files.ts')).verify,
  },
  {
    name: 'identity',
    operands: ['list|export|import', '[FILE]'],
    summary: 'Carry your identities, and so your ratings, to another machine',
    flags: ['name', 'server'],
    examples: ['list', 'export ann.json --name ann', 'import ann.json --server 192.168.1.20'],
    load: async () => (await import('./identity.ts')).identity,
  },
];
