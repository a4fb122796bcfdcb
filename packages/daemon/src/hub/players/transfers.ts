// Moves a player to another device by a short code, so that no token is ever shown or put in a link.
import { refuse, type Refusal } from '@parlor/core';
import type { Facts, PlayerId } from '@parlor/core/protocol';
import { keyedRng } from '@parlor/core/random';
import { CODE_ALPHABET, foldInvitation } from '@parlor/core/room';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { DISCONNECTED } from '../refusals.ts';
import { PLAYERS, TRANSFERS } from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { hashToken, savePlayer } from './identity.ts';

export const TRANSFER_SECONDS = 300;

export const UNKNOWN_TRANSFER = refuse(
  'unknown-transfer',
  'That code is wrong, used or too old. Get a new one from Continue on another device.',
);

const idOf = (code: string): string => hashToken(foldInvitation(code));

/** Eight letters and digits, which hold 39 bits. */
function newCode({ entropy }: HubContext): string {
  const rng = keyedRng(entropy(32).toString('hex'), 'transfer');
  const group = (): string => Array.from({ length: 4 }, () => rng.pick(CODE_ALPHABET)).join('');
  return `${group()}-${group()}`;
}

/** Makes a code for the player. Any earlier one of theirs stops working. */
export function offerTransfer(
  hub: HubContext,
  connection: PlayerConnection,
): Promise<Facts['transfer'] | Refusal> {
  return transact(hub, async (transaction) => {
    const player = await transaction.get(PLAYERS, connection.player);
    if (player?.connection?.id !== connection.id) return DISCONNECTED;
    if (player.transfer) await transaction.remove(TRANSFERS, player.transfer);

    const code = newCode(hub);
    transaction.put(TRANSFERS, idOf(code), {
      player: connection.player,
      // By the wall clock, which goes on while the daemon is down.
      validUntil: hub.clock.wall() + TRANSFER_SECONDS * 1000,
      forgetAt: Math.round(hub.time.now() + TRANSFER_SECONDS * 1000 * hub.speed),
    });
    savePlayer(hub, transaction, connection.player, { ...player, transfer: idOf(code) });
    return { code, seconds: TRANSFER_SECONDS };
  });
}

/** Whose code it is. It is spent if the transaction lands. */
export async function redeemTransfer(
  hub: HubContext,
  transaction: Transaction,
  code: string,
): Promise<PlayerId | null> {
  const transfer = await transaction.get(TRANSFERS, idOf(code));
  if (!transfer || transfer.validUntil < hub.clock.wall()) return null;

  await transaction.remove(TRANSFERS, idOf(code));
  return transfer.player;
}

export function forgetTransfer(hub: HubContext, id: string): Promise<void> {
  return transact(hub, (transaction) => transaction.remove(TRANSFERS, id));
}
