import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import {
  anyText,
  decimal,
  oneOf,
  pageUrl,
  repeatable,
  single,
  toggle,
  wholeNumber,
  type Kind,
} from '@parlor/node/command-line';
import envPaths from 'env-paths';
import { DEFAULT_LIMITS } from '../gateways/settings.ts';

/** A shell leaves the tilde of `--flag=~/x` alone, and so does a service's environment file. */
export function fullPath(text: string): string {
  return resolve(text.replace(/^~(?=$|[\\/])/, homedir));
}

const path: Kind<string> = { takes: 'a path', parse: fullPath };
const port = wholeNumber(0, 65_535);
const limit = wholeNumber(0, 1_000_000);
const days = wholeNumber(1, 36_500);

const host: Kind<string> = {
  takes: 'an IP address or a host name, without a port',
  parse(text) {
    const bare = text.replace(/^\[(.*)\]$/, '$1');
    return isIP(bare) || /^[\w.-]+$/.test(bare) ? bare : undefined;
  },
};

const postgresUrl: Kind<string> = {
  takes: 'a URL such as postgres://user@host/database',
  parse: (text) => (/^postgres(ql)?:\/\//.test(text) ? text : undefined),
};

const network: Kind<string> = {
  takes: 'an IP address, or a range such as 10.0.0.0/8',
  parse(text) {
    const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
    const family = isIP(address);
    return family && Number(bits) <= (family === 4 ? 32 : 128) ? text : undefined;
  },
};

const origin: Kind<string> = {
  takes: 'an origin such as https://games.example.org',
  parse: (text) =>
    /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined,
};

const assignment: Kind<readonly [string, string]> = {
  takes: 'option=value, such as botLevel=expert',
  parse(text) {
    const [, option, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
    return option && value ? [option, value] : undefined;
  },
};

const DEFAULT_DATA_DIR = envPaths('game-daemon', { suffix: '' }).data;
const { rate, perAddress, connections } = DEFAULT_LIMITS;

const dataDir = single('DIR', path, DEFAULT_DATA_DIR, 'The folder for the database and the logs');
const questions = repeatable('PATH', path, 'Questions in place of the built-in pack', delimiter);
const prompts = single('FILE', path, null, 'Prompts, a line each, in place of the built-in ones');
export const DEFAULT_RETENTION = { matchDays: 30, identityDays: 365 };

const game = repeatable(
  'FILE_OR_PACKAGE',
  anyText,
  "Add a game; its code runs with this program's rights",
  delimiter,
);
const json = toggle('Print JSON');

export const START_FLAGS = {
  host: single('HOST', host, '127.0.0.1', 'Where to listen; 0.0.0.0 opens it to the network'),
  port: single('N', port, 4270, 'The port for phones and mafia-tui; 0 picks a free one'),
  tbgpPort: single('N', port, 4271, 'The port for the line protocol; 0 picks a free one'),
  publicUrl: single('URL', pageUrl, null, 'Where guests find it behind a proxy or tunnel'),
  noWeb: toggle('Serve no page for phones and the stage'),
  dataDir,
  store: single('URL', postgresUrl, null, 'Keep state in PostgreSQL, shared with other daemons'),
  game,
  questions,
  prompts,
  speed: single('N', decimal(0.01, 10_000), 1, 'Run room time N times faster'),

  password: single('TEXT', anyText, null, 'Ask every connection for this password'),
  tlsCert: single('FILE', path, null, 'Serve TLS on both ports with this PEM certificate'),
  tlsKey: single('FILE', path, null, "The certificate's private key"),
  trustedProxy: repeatable('IP', network, "Believe this proxy about its clients' addresses"),
  proxyProtocol: toggle('The trusted proxies begin with a PROXY protocol v1 line'),
  allowOrigin: repeatable('URL', origin, 'Let web pages from this origin connect'),
  frontDoorSecret: single('TEXT', anyText, null, 'Shared with an SSH front door elsewhere'),

  rateLimit: single('N', limit, rate, 'Commands a second for each connection; 0 lifts it'),
  maxPerAddress: single('N', limit, perAddress, 'Connections from one address; 0 lifts it'),
  maxConnections: single('N', limit, connections, 'Connections in all; 0 lifts it'),

  gameLog: single('FILE', path, null, 'In place of logs/game/game.log'),
  communicationLog: single('FILE', path, null, 'In place of logs/communication/communication.log'),
  communicationDetail: single(
    'LEVEL',
    oneOf('message', 'minute'),
    'message',
    'Log each message, or one entry a minute',
  ),
  logSize: single('MB', decimal(0, 100_000), 64, 'Rotate a log at this size; 0 never does'),
  logFiles: single('N', wholeNumber(1, 1000), 10, 'Rotated files to keep of each log'),
  keepMatches: single(
    'DAYS',
    days,
    DEFAULT_RETENTION.matchDays,
    'How long finished matches and chat are kept',
  ),
  keepIdentities: single(
    'DAYS',
    days,
    DEFAULT_RETENTION.identityDays,
    'How long an unused identity is kept',
  ),
};

export const OPERATOR_FLAGS = { dataDir, json };

export const CLUBS_FLAGS = {
  csv: single('TABLE', oneOf('season', 'history'), null, 'Export the season or the history'),
  yes: toggle('Really delete the club'),
  ...OPERATOR_FLAGS,
};

export const MIGRATE_FLAGS = {
  to: single('URL', postgresUrl, null, 'An empty PostgreSQL database'),
  dataDir,
};

export const QUESTIONS_FLAGS = { json };

export const GAMES_FLAGS = { game, json };

export const CHECK_GAME_FLAGS = {
  kit: single('FILE', anyText, null, 'The module that exports "kit", if the game itself does not'),
};

export const SIMULATE_FLAGS = {
  players: single('N', wholeNumber(1, 1000), null, 'Bots at the table; by default a good number'),
  matches: single('N', wholeNumber(1, 10_000_000), 1000, 'Matches to play'),
  set: repeatable('OPTION=VALUE', assignment, "One of the game's options, or botLevel"),
  seed: single('N', wholeNumber(0, 2 ** 32 - 1), null, 'The same seed gives the same result'),
  game,
  questions,
  prompts,
  json,
};
