import { refuse } from '@parlor/core';
import type { NameTaken, PlayerId } from '@parlor/core/protocol';
import { foldName, isReservedName, numberedName, readingsOf } from '@parlor/core/text';
import type { HubContext } from '../hub.ts';
import { isPresent, NAMES, PLAYERS, type PlayerRecord } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';

interface Holder {
  readonly id: PlayerId;
  readonly player: PlayerRecord;
}

async function holderOf(transaction: Transaction, reading: string): Promise<Holder | null> {
  const claim = await transaction.get(NAMES, reading);
  const player = claim && (await transaction.get(PLAYERS, claim.player));
  return claim && player && { id: claim.player, player };
}

/** Whoever used this name last, present or not. One who only looks like it is somebody else. */
export async function lastHolder(transaction: Transaction, name: string): Promise<Holder | null> {
  const folded = foldName(name.trim());
  const holder = await holderOf(transaction, folded);
  return holder && foldName(holder.player.name) === folded ? holder : null;
}

/** The other player present, if any, whose name can be read this way. */
async function rivalFor(
  transaction: Transaction,
  reading: string,
  id: PlayerId,
): Promise<PlayerRecord | null> {
  const holder = await holderOf(transaction, reading);
  return holder && holder.id !== id && isPresent(holder.player) ? holder.player : null;
}

/** Why this player cannot have this name, if that is so. */
async function objectionTo(
  transaction: Transaction,
  name: string,
  id: PlayerId,
): Promise<string | null> {
  // A player keeps a stored name that could not be registered today, and the seat held under it.
  const known = await transaction.get(PLAYERS, id);
  const isTheirs = known !== null && foldName(known.name) === foldName(name);
  if (isTheirs && isPresent(known)) return null;
  if (!isTheirs && isReservedName(name)) return `The games use the word ${name} themselves.`;

  for (const reading of readingsOf(name)) {
    const rival = await rivalFor(transaction, reading, id);
    if (!rival) continue;
    return foldName(rival.name) === foldName(name)
      ? `The name ${name} is taken.`
      : `The name ${name} looks like ${rival.name}, which is taken.`;
  }
  return null;
}

/**
 * Every connect writes a record for each reading of its name, so two who race for a name, or for
 * two that look alike, cannot both commit.
 */
export async function claimName(
  hub: HubContext,
  transaction: Transaction,
  name: string,
  id: PlayerId,
): Promise<NameTaken | undefined> {
  const objection = await objectionTo(transaction, name, id);
  if (objection === null) {
    for (const reading of readingsOf(name)) {
      if (await rivalFor(transaction, reading, id)) continue;
      transaction.put(NAMES, reading, { player: id });
    }
    return undefined;
  }

  for (let tries = 2; ; tries++) {
    const suggestion = numberedName(name, tries < 10 ? tries : hub.entropy(2).readUInt16BE());
    if (await objectionTo(transaction, suggestion, id)) continue;
    const message = `${objection} ${suggestion} is free.`;
    return { ...refuse('name-taken', message), code: 'name-taken', suggestion };
  }
}

/** Gives up the readings of `name`, but for those that the player's `next` name has too. */
export async function giveUpName(
  transaction: Transaction,
  name: string,
  id: PlayerId,
  next?: string,
): Promise<void> {
  const kept = next === undefined ? [] : readingsOf(next);
  for (const reading of readingsOf(name).filter((other) => !kept.includes(other))) {
    const claim = await transaction.get(NAMES, reading);
    if (claim?.player === id) await transaction.remove(NAMES, reading);
  }
}
