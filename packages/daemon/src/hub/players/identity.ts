import { ACCEPTED, type PlayerId, type Reply } from '@parlor/core/protocol';
import { createHash, timingSafeEqual } from 'node:crypto';
import { MEMBERSHIPS } from '../clubs/records.ts';
import type { PlayerConnection } from '../connection.ts';
import type { HubSetup } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { DISCONNECTED } from '../refusals.ts';
import {
  isPresent,
  PLAYERS,
  ratingId,
  RATINGS,
  type PlayerRecord,
} from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { giveUpName } from './names.ts';

const TOKEN = /^([0-9a-f]{12})\.[\w-]{43}$/;

/** A public id, and a token: that id, a dot, and 256 secret bits. */
export function newIdentity(entropy: HubSetup['entropy']): { id: PlayerId; token: string } {
  const id = entropy(6).toString('hex');
  return { id, token: newToken(id, entropy) };
}

export function newToken(id: PlayerId, entropy: HubSetup['entropy']): string {
  return `${id}.${entropy(32).toString('base64url')}`;
}

export function idInToken(token: string): PlayerId | null {
  return TOKEN.exec(token)?.[1] ?? null;
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Past this many devices, the one that was used longest ago loses its token. */
const MAX_DEVICES = 5;

export function hashesOf({ tokenHash, otherTokenHashes = [] }: PlayerRecord): string[] {
  return [tokenHash, ...otherTokenHashes];
}

export function isTokenOf(player: PlayerRecord, token: string): boolean {
  const given = Buffer.from(hashToken(token));
  return hashesOf(player).some((hash) => timingSafeEqual(given, Buffer.from(hash)));
}

/** What is stored of a player's tokens once this one has been used. */
export function tokenHashesAfter(
  token: string,
  player: PlayerRecord | null,
): Pick<PlayerRecord, 'tokenHash' | 'otherTokenHashes'> {
  const tokenHash = hashToken(token);
  const others = (player ? hashesOf(player) : []).filter((hash) => hash !== tokenHash);
  return {
    tokenHash,
    ...(others.length > 0 && { otherTokenHashes: others.slice(0, MAX_DEVICES - 1) }),
  };
}

export const DAY_MILLISECONDS = 86_400_000;

/** Someone who cannot come back stays on the leaderboards for the evening, and no longer. */
const TOKENLESS_DAYS = 1 / 4;

/** Every use of an identity puts off the day on which it is forgotten. */
export function savePlayer(
  hub: HubContext,
  transaction: Transaction,
  id: PlayerId,
  player: Omit<PlayerRecord, 'expiresAt'>,
): void {
  const days = Math.min(hub.retention.identityDays, player.holdsSeat ? Infinity : TOKENLESS_DAYS);
  const kept = days * DAY_MILLISECONDS * hub.speed;
  const expiresAt = Math.min(Math.round(hub.time.now() + kept), Number.MAX_SAFE_INTEGER);
  transaction.put(PLAYERS, id, { ...player, expiresAt });
}

/** The client has asked for its token, so the player can come back and is worth keeping. */
export function holdSeat(
  hub: HubContext,
  { id, player: playerId }: PlayerConnection,
): Promise<Reply> {
  return transact(hub, async (transaction) => {
    const player = await transaction.get(PLAYERS, playerId);
    if (player?.connection?.id !== id) return DISCONNECTED;
    savePlayer(hub, transaction, playerId, { ...player, holdsSeat: true });
    return ACCEPTED;
  });
}

/** Deletes an identity that has gone unused for its retention, with its name and ratings. A club's members stay. */
export function forgetPlayer(hub: HubContext, id: PlayerId): Promise<void> {
  return transact(hub, async (transaction) => {
    const player = await transaction.get(PLAYERS, id);
    if (!player || isPresent(player) || player.expiresAt > hub.time.now()) return;
    if (await transaction.get(MEMBERSHIPS, id)) {
      return transaction.put(PLAYERS, id, { ...player, expiresAt: Number.MAX_SAFE_INTEGER });
    }
    await transaction.remove(PLAYERS, id);
    await giveUpName(transaction, player.name, id);
    for (const game of hub.games) await transaction.remove(RATINGS, ratingId(game.id, id));
  });
}
