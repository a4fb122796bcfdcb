import type { PlayerId } from '@parlor/core/protocol';
import { readingsOf } from '@parlor/core/text';
import { isIP, SocketAddress } from 'node:net';
import type { HubContext } from '../hub.ts';
import type { Disconnects } from '../players/sign-out.ts';
import { BANNED } from '../refusals.ts';
import {
  EMPTY_OPERATOR_STATE,
  OPERATOR_STATE,
  OPERATOR_STATE_ID,
  type Ban,
  type OperatorState,
} from '../transactions/records.ts';
import { transact } from '../transactions/transaction.ts';

/** The one spelling of an IP address; null for anything else. */
export function canonicalAddress(text: string): string | null {
  const [withoutZone = ''] = text.split('%');
  const family = isIP(withoutZone);
  if (family === 0) return null;
  const { address } = new SocketAddress({
    address: withoutZone,
    family: family === 4 ? 'ipv4' : 'ipv6',
  });
  return address.replace(/^::ffff:(?=\d+\.)/, '');
}

interface Visitor {
  readonly address: string;
  readonly player?: PlayerId;
  readonly name?: string;
}

/** This node's copy of the bans and announcements. */
export class OperatorStateCache {
  #operatorState = EMPTY_OPERATOR_STATE;

  get bans(): readonly Ban[] {
    return this.#operatorState.bans;
  }

  isBanned(visitor: Visitor): boolean {
    if (this.bans.length === 0) return false;
    const address = canonicalAddress(visitor.address);
    const readings = visitor.name === undefined ? [] : readingsOf(visitor.name);
    const player = visitor.player ?? null;
    return this.bans.some(
      (ban) =>
        ban.address === address || ban.player === player || readings.includes(ban.name ?? ''),
    );
  }

  /** Takes in a newer state, and returns the announcements that are new in it. */
  update(operatorState: OperatorState): string[] {
    const seen = this.#operatorState.announcements.at(-1)?.number ?? 0;
    this.#operatorState = operatorState;
    return operatorState.announcements
      .filter(({ number }) => number > seen)
      .map(({ text }) => text);
  }
}

/** Fetches the stored state, passes on its new announcements, and disconnects the banned. */
export function refreshOperatorState(hub: HubContext, disconnects: Disconnects): Promise<void> {
  return hub.locks.holding(OPERATOR_STATE.prefix, async () => {
    const stored = await transact(hub, (transaction) =>
      transaction.get(OPERATOR_STATE, OPERATOR_STATE_ID),
    );
    const operatorState = stored ?? EMPTY_OPERATOR_STATE;
    const lines = hub.operatorState
      .update(operatorState)
      .map((text) => ({ text: `Announcement: ${text}`, tone: 'heading' as const }));

    for (const stage of hub.stages.all()) {
      const { peer, view } = stage;
      if (hub.operatorState.isBanned({ address: peer.address })) hub.stages.dismiss(stage, BANNED);
      else if (lines.length > 0) peer.update({ lines }, view);
    }

    const leaving = [];
    for (const connection of hub.connections.all()) {
      const { peer, player, name } = connection;
      if (hub.operatorState.isBanned({ address: peer.address, player, name })) {
        hub.connections.dismiss(connection, BANNED);
        leaving.push(disconnects.record(connection, 'quit'));
      } else if (lines.length > 0) {
        peer.update({ lines }, connection.view);
      }
    }
    await Promise.all(leaving);
  });
}
