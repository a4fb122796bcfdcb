import type { Audit } from './audit/audit.ts';
import { openGateways, type ConnectionCounts, type Gateways } from './gateways/gateways.ts';
import type { GatewaySettings } from './gateways/settings.ts';
import type { Hub, HubSetup, HubStatus } from './hub/contract.ts';
import { createHub } from './hub/hub.ts';
import { monitoring } from './ops/monitoring.ts';

export interface DaemonSetup extends Omit<HubSetup, 'gameLog'> {
  readonly audit: Audit;
  readonly gateways: GatewaySettings;
}

export interface Daemon {
  readonly addresses: Gateways['addresses'];
  readonly webAddress: Gateways['webAddress'];
  readonly hub: Hub;
  status(): DaemonStatus;
  /** Loses no move. The store, the bus and the logs are the caller's to close afterwards. */
  stop(): Promise<void>;
}

/** A hub with its gateways, listening. Any number can share a process, and a store. */
export async function createDaemon(setup: DaemonSetup): Promise<Daemon> {
  const { audit, clock, games, report } = setup;
  const startedAt = clock.monotonic();
  const hub = await createHub({ ...setup, gameLog: audit.gameLog });
  let daemon: Daemon | null = null;

  const gateways = await openGateways({
    ...setup.gateways,
    hub,
    games,
    clock,
    report,
    communicationLog: audit.communicationLog,
    onRequest: monitoring(() => daemon?.status() ?? null, clock),
  }).catch(async (error: unknown) => {
    await hub.stop();
    throw error;
  });

  function status(): DaemonStatus {
    const ofHub = hub.status();
    const checks = { store: ofHub.isHealthy, ...audit.health() };
    return {
      ...ofHub,
      isHealthy: Object.values(checks).every(Boolean),
      checks,
      connections: gateways.connections(),
      uptimeSeconds: Math.floor((clock.monotonic() - startedAt) / 1000),
    };
  }

  async function stop(): Promise<void> {
    gateways.stopAccepting();
    try {
      await hub.stop();
    } finally {
      await gateways.close();
    }
  }

  daemon = { addresses: gateways.addresses, webAddress: gateways.webAddress, hub, status, stop };
  return daemon;
}

/** How a daemon is. It holds counts, and no name. */
export interface DaemonStatus extends HubStatus {
  /** Which parts work. `isHealthy` means all of them. */
  readonly checks: {
    readonly store: boolean;
    readonly gameLog: boolean;
    readonly communicationLog: boolean;
  };
  readonly connections: ConnectionCounts;
  readonly uptimeSeconds: number;
}
