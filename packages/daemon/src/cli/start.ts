import { isRefusal } from '@parlor/core';
import type { WebAddress } from '@parlor/core/protocol';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { causeOf } from '@parlor/node';
import type { ValuesOf } from '@parlor/node/command-line';
import manifest from '../../package.json' with { type: 'json' };
import { defaultLogPaths, openAudit, type Audit } from '../audit/audit.ts';
import { createDaemon } from '../daemon.ts';
import { DEFAULT_LIMITS, type GatewaySettings } from '../gateways/settings.ts';
import { machineInterfaces } from '../gateways/web/web-address.ts';
import type { HubSetup } from '../hub/contract.ts';
import { claimDataFolder } from '../ops/claim-data-folder.ts';
import { controlHandlers, openControlServer } from '../ops/control-server.ts';
import { keptRandom, writeDataFile, type Listening } from '../ops/data-folder.ts';
import { diagnostics } from '../ops/diagnostics.ts';
import { suppliersFromFlags } from '../questions/supplier.ts';
import { StoreError } from '../store/store.ts';
import { systemClock } from '../system/clock.ts';
import type { START_FLAGS } from './flags.ts';
import { invitation, type Occasion } from './invitation.ts';
import { offeredGames } from './offered-games.ts';
import { openStorage } from './open-storage.ts';
import { stopRequests } from './stop-requests.ts';
import type { Run } from './subcommand.ts';
import { readTlsFiles, type TlsFiles } from './tls-files.ts';

type Settings = ValuesOf<typeof START_FLAGS>;
type Closer = () => unknown;

/** The page is built into a folder beside the bundle. */
const WEB_FOLDER = fileURLToPath(new URL('web', import.meta.url));

export const start: Run<typeof START_FLAGS> = async ({ flags }) => {
  process.umask(0o077);
  // Little outlives a move, so the collector's helper threads would mostly spin: a tenth of all CPU.
  setFlagsFromString('--no-parallel-scavenge');
  const stop = stopRequests();
  const closers: Closer[] = [];

  let hasLostStore = false;
  try {
    await serve(flags, stop.request, (closer) => closers.unshift(closer));
    await stop.first;
  } finally {
    hasLostStore = (await closeInTurn(closers)).some((error) => error instanceof StoreError);
  }
  if (hasLostStore) {
    throw new Error('Stopped. The database was changed while in use, so matches may not go on.');
  }
  console.log('Stopped. Matches go on at the next start.');
};

/** A part that cannot close, as on a full disk, neither holds up the rest nor hides a first error. */
async function closeInTurn(closers: readonly Closer[]): Promise<unknown[]> {
  const errors = [];
  for (const close of closers) {
    try {
      await close();
    } catch (error) {
      errors.push(error);
      if (error instanceof StoreError) continue;
      console.error(`Warning: not everything could be closed: ${causeOf(error)}. No move is lost.`);
    }
  }
  return errors;
}

/** Opens each part in turn. `onStop` takes what closes it, to be called in the opposite order. */
async function serve(
  settings: Settings,
  requestStop: () => void,
  onStop: (closer: Closer) => void,
): Promise<void> {
  const { dataDir } = settings;
  const report = diagnostics(systemClock, console.error);
  const tls = readTlsFiles(settings.tlsCert, settings.tlsKey);
  const games = await offeredGames(settings.game);
  onStop(claimDataFolder(dataDir));

  const audit = openLogs(settings, report);
  onStop(() => audit.close());

  const nodeId = keptRandom(dataDir, 'nodeId', 8);
  const { store, bus } = await openStorage({ ...settings, nodeId, report });
  onStop(() => store.close());
  onStop(() => bus.close());

  const suppliers = suppliersFromFlags(settings);
  const daemon = await createDaemon({
    nodeId,
    store,
    bus,
    audit,
    report,
    clock: systemClock,
    entropy: randomBytes,
    games,
    suppliers,
    speed: settings.speed,
    retention: { matchDays: settings.keepMatches, identityDays: settings.keepIdentities },
    gateways: gatewaySettings(settings, tls),
  });
  onStop(() => daemon.stop());

  const listening = { pid: process.pid, ...daemon.addresses, tls: tls !== null };
  const handlers = controlHandlers({
    operator: daemon.hub.operator,
    status: () => daemon.status(),
    program: {
      ...listening,
      version: manifest.version,
      games: games.map(({ id }) => id),
      hasPassword: settings.password !== null,
    },
    store,
    dataDir,
    requestStop,
  });
  const control = await openControlServer(handlers);
  onStop(() => control.close());
  writeDataFile(dataDir, 'control', JSON.stringify(control.key));

  invite(listening, daemon.webAddress, settings, tls);
  if (settings.questions.length > 0) warnIfRefused(await suppliers['questions']?.());
  warnIfRefused(await suppliers['prompts']?.());
}

function openLogs(settings: Settings, report: HubSetup['report']): Audit {
  const usual = defaultLogPaths(settings.dataDir);
  const audit = openAudit({
    paths: {
      game: settings.gameLog ?? usual.game,
      communication: settings.communicationLog ?? usual.communication,
    },
    detail: settings.communicationDetail,
    rotation: { bytes: Math.ceil(settings.logSize * 1e6), files: settings.logFiles },
    clock: systemClock,
    report,
  });
  // On Windows this signal means that the console has closed.
  if (process.platform !== 'win32') process.on('SIGHUP', () => audit.reopen());
  return audit;
}

function gatewaySettings(settings: Settings, tls: TlsFiles | null): GatewaySettings {
  return {
    host: settings.host,
    port: settings.port,
    tbgpPort: settings.tbgpPort,
    tls: tls ? { cert: tls.cert, key: tls.key } : undefined,
    certifiedName: tls?.name ?? undefined,
    webFolder: settings.noWeb ? undefined : WEB_FOLDER,
    publicUrl: settings.publicUrl ?? undefined,
    password: settings.password ?? undefined,
    limits: {
      ...DEFAULT_LIMITS,
      rate: settings.rateLimit,
      perAddress: settings.maxPerAddress,
      connections: settings.maxConnections,
    },
    trustedProxies: settings.trustedProxy,
    proxyProtocol: settings.proxyProtocol,
    allowedOrigins: settings.allowOrigin,
    frontDoorSecret:
      settings.frontDoorSecret ?? keptRandom(settings.dataDir, 'frontDoorSecret', 32),
  };
}

/** Tells the operator, the data folder and a parent with an IPC channel where to connect. */
function invite(
  listening: Listening,
  web: WebAddress | undefined,
  settings: Settings,
  tls: TlsFiles | null,
): void {
  writeDataFile(settings.dataDir, 'listening', JSON.stringify(listening));
  console.log(
    invitation({
      version: manifest.version,
      listening,
      dataDir: settings.dataDir,
      hasPassword: settings.password !== null,
      certifiedName: tls?.name ?? null,
      interfaces: machineInterfaces(),
      publicUrl: settings.publicUrl,
      web,
      terminal: terminalOf(process.stdout),
      localClient: localClient(process.env),
    }),
  );
  if (tls && tls.expiresAt < Date.now()) {
    console.error('Warning: the TLS certificate has expired, so guests will refuse it. Renew it.');
  }
  // Without a callback, a parent that has gone would be an uncaught error.
  process.send?.(listening, () => {});
}

function terminalOf(output: NodeJS.WriteStream): Occasion['terminal'] {
  return output.isTTY ? { columns: output.columns, hasColors: output.hasColors() } : null;
}

/** npx is suggested only where it would find the client, and not ask the registry for that name. */
function localClient({ npm_config_local_prefix: project }: NodeJS.ProcessEnv): string {
  const isAtHand = project && existsSync(join(project, 'node_modules', '.bin', 'mafia-tui'));
  return isAtHand ? 'npx mafia-tui' : 'mafia-tui';
}

function warnIfRefused(list: unknown): void {
  if (!isRefusal(list)) return;
  console.error(`Warning: ${list.message} The files are read again as each match starts.`);
}
