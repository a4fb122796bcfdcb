import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { causeOf } from '@parlor/node';
import { UsageError } from '@parlor/node/command-line';
import { createElement } from 'react';
import { App } from '../app.tsx';
import { isLoopback, joinHostAndPort, parseAddress, type Address } from '../network/address.ts';
import { configPath } from '../local/config-folder.ts';
import * as data from '../local/data-folder.ts';
import { followDaemon } from '../local/follow-daemon.ts';
import { sshCommand } from '../local/guest-commands.ts';
import { forgiving } from '../local/identity.ts';
import { TokenStore } from '../local/token-store.ts';
import { openFrontDoor } from '../ssh/front-door.ts';
import { loadHostKey } from '../ssh/host-key.ts';
import { DEFAULT_LIMITS } from '../ssh/limits.ts';
import type { House } from '../ssh/visit.ts';
import { Failure, orFail, orWrongUsage, readCertificate, type Run } from './command.ts';
import type { Flags } from './flags.ts';

const MAX_KEPT_GUESTS = 10_000;
const TRIM_MS = 3_600_000;

const ONLY_HERE = 'Only this machine can join; --host 0.0.0.0 opens it to the network.';
const NO_SECRET =
  'Warning: running without the front-door secret, so the daemon sees every guest as this machine ' +
  'and its per-address limit and bans cover them all. Give --data-dir, or ' +
  'GAME_DAEMON_FRONT_DOOR_SECRET.';

export const serve: Run = async ({ operands, flags, signal }) => {
  const port = flags.sshPort;
  if (port === undefined) throw new UsageError('--ssh-port is missing, as in --ssh-port 2222.');

  const folder = data.dataFolder(flags.dataDir);
  const followed = flags.follow ? runningOn(folder) : null;
  const address = daemonAddress(operands, flags, folder);
  const secret = secretFor(address, flags, folder);
  const daemon = { address: address.text, ca: await readCertificate(flags.ca), secret };

  const host = flags.host ?? '127.0.0.1';
  const { privateKey, fingerprint } = orFail(loadHostKey(flags.hostKey ?? configPath('hostKey')));
  const door = orFail(
    await openFrontDoor({ ...houseOf(daemon, flags), host, port, hostKey: privateKey }),
  );
  process.on('uncaughtException', (error) => report('A fault was survived', error));
  keepGuestsFew();
  // Frames are nearly all garbage, and V8 would let the heap grow fourfold before collecting it.
  setFlagsFromString('--heap-growing-percent=100');

  const where = { host, port: door.port };
  console.log(welcomeFor(where, address, fingerprint).join('\n'));
  if (secret === undefined) console.error(NO_SECRET);

  if (followed) {
    const onDaemon = ({ pid }: data.Listening): void =>
      data.writeDoor(folder, { ...where, pid: process.pid, daemonPid: pid });
    await followDaemon(folder, followed, { onDaemon, signal });
  } else if (!signal.aborted) {
    await once(signal, 'abort');
  }
  await door.close();
};

function welcomeFor(door: data.Place, daemon: Address, fingerprint: string): string[] {
  const { host, port } = door;
  return [
    `Parlor is listening for SSH on ${joinHostAndPort(host, port)}, for the daemon at ${daemon.text}.`,
    `Host key: ${fingerprint}`,
    'Guests join with:',
    `  ${sshCommand(door)}`,
    ...(isLoopback(host) ? [ONLY_HERE] : []),
  ];
}

function report(what: string, error: unknown): void {
  console.error(`${what}: ${causeOf(error)}.`);
}

function houseOf(daemon: House['daemon'], flags: Flags): House {
  return {
    daemon,
    report,
    app: (props) => createElement(App, props),
    limits: {
      ...DEFAULT_LIMITS,
      guests: flags.maxConnections ?? DEFAULT_LIMITS.guests,
      perAddress: flags.maxPerAddress ?? DEFAULT_LIMITS.perAddress,
    },
    tokensOf: (fingerprint) =>
      forgiving(new TokenStore(configPath('guestTokens'), fingerprint), (error) =>
        report("A guest's identity could not be saved", error),
      ),
  };
}

/** Keys cost nothing to make, and each would leave a file. */
function keepGuestsFew(): void {
  const trim = (): void => new TokenStore(configPath('guestTokens')).trim(MAX_KEPT_GUESTS);
  setImmediate(trim);
  setInterval(trim, TRIM_MS).unref();
}

function runningOn(folder: string): data.Listening {
  const listening = data.readListening(folder);
  if (listening && data.isAlive(listening.pid)) return listening;
  throw new Failure(`No daemon is running on ${folder}. Start it first, or check --data-dir.`);
}

function daemonAddress(operands: readonly string[], flags: Flags, folder: string): Address {
  const isByFolder = operands.length === 0 && (flags.dataDir ?? flags.follow) !== undefined;
  return orWrongUsage(
    parseAddress(isByFolder ? data.ownAddress(runningOn(folder)) : operands.join(' ')),
  );
}

/** The default folder's secret is sent only to the daemon that uses that folder. */
function secretFor(address: Address, flags: Flags, folder: string): string | undefined {
  const given = flags.frontDoorSecret ?? process.env.GAME_DAEMON_FRONT_DOOR_SECRET;
  if (given) return given;

  const isNamed = flags.dataDir !== undefined;
  const isItsFolder = address.isLoopback && data.readListening(folder)?.port === address.port;
  try {
    return isNamed || isItsFolder ? data.readFrontDoorSecret(folder) : undefined;
  } catch (error) {
    if (!isNamed) return undefined;
    const cure = "Run this as the daemon's user, or set GAME_DAEMON_FRONT_DOOR_SECRET.";
    throw new Failure(`front-door.secret in ${folder} cannot be read: ${causeOf(error)}. ${cure}`);
  }
}
