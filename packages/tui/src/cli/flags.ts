export interface Flag {
  /** Absent for a switch. */
  readonly placeholder?: string;
  readonly help: string;
  readonly isRepeatable?: true;
  /** What the value must be, in words and as a test. */
  readonly takes?: { readonly words: string; readonly allows: (text: string) => boolean };
}

function number(words: string, pattern: RegExp, min: number, max: number): Flag['takes'] {
  return {
    words: `${words} from ${min} to ${max}`,
    allows: (text) => pattern.test(text) && Number(text) >= min && Number(text) <= max,
  };
}

const port = { placeholder: 'N', takes: number('a port', /^\d+$/, 0, 65_535) };
const limit = { placeholder: 'N', takes: number('a whole number', /^\d+$/, 0, 1_000_000) };
const speed = { placeholder: 'N', takes: number('a number', /^\d*\.?\d+$/, 0.01, 10_000) };
const detail = {
  placeholder: 'LEVEL',
  takes: {
    words: 'message or minute',
    allows: (text: string) => /^(?:message|minute)$/.test(text),
  },
};

const TABLE = {
  name: { placeholder: 'NAME', help: 'Play under this name' },
  room: { placeholder: 'ROOM', help: 'Enter this room, by its name or invitation code' },
  password: { placeholder: 'TEXT', help: "The daemon's password; or set MAFIA_TUI_PASSWORD" },
  plain: { help: 'Lines of text, for screen readers and pipes' },
  ca: { placeholder: 'FILE', help: 'Trust this PEM certificate for an https:// address' },

  speed: { ...speed, help: 'Run room time N times faster' },
  questions: {
    placeholder: 'PATH',
    help: 'A file or folder of trivia questions',
    isRepeatable: true,
  },
  host: {
    placeholder: 'HOST',
    help: 'Listen here: 127.0.0.1 is this machine, 0.0.0.0 the network',
  },
  port: { ...port, help: 'The port for mafia-tui (4270); 0 picks a free one' },
  tbgpPort: { ...port, help: 'The port for the line protocol (4271)' },
  dataDir: { placeholder: 'DIR', help: "The daemon's data folder" },
  store: { placeholder: 'URL', help: 'Keep state in PostgreSQL' },
  gameLog: { placeholder: 'FILE', help: 'Where the game log goes' },
  communicationLog: { placeholder: 'FILE', help: 'Where the communication log goes' },
  communicationDetail: { ...detail, help: 'Log each message, or one entry a minute' },
  rateLimit: { ...limit, help: 'Commands a second for each connection; 0 lifts it' },
  maxPerAddress: { ...limit, help: 'Connections from one address; 0 lifts it' },
  maxConnections: { ...limit, help: 'Connections in all; 0 lifts it' },

  sshPort: { ...port, help: 'Offer the game over SSH on this port; 0 picks a free one' },
  hostKey: { placeholder: 'FILE', help: 'The SSH host key, which is made if it is missing' },
  frontDoorSecret: {
    placeholder: 'TEXT',
    help: "The daemon's; or set GAME_DAEMON_FRONT_DOOR_SECRET",
  },
  follow: { help: 'Stop when the daemon on that data folder is stopped' },

  server: { placeholder: 'ADDRESS', help: "The daemon's address, as this machine types it" },
  json: { help: 'Print JSON' },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof TABLE;
export const FLAGS: Readonly<Record<FlagName, Flag>> = TABLE;

/** The flags that were given, checked. A repeatable one's values are joined like a PATH. */
export type Flags = Partial<Readonly<Record<FlagName, string>>>;

/** The flags that are handed on to a daemon that this program starts. */
export const DAEMON_FLAGS = [
  'port',
  'tbgpPort',
  'store',
  'questions',
  'speed',
  'gameLog',
  'communicationLog',
  'communicationDetail',
  'rateLimit',
  'maxPerAddress',
  'maxConnections',
] as const satisfies readonly FlagName[];

export function spelling(name: FlagName): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function daemonVariable(name: FlagName): string {
  return `GAME_DAEMON_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

export function numberOf(flag: string | undefined): number | undefined {
  return flag === undefined ? undefined : Number(flag);
}
