import { isRefusal, MAX_CHAT_LENGTH, refuse, type Refusal } from '@parlor/core';
import { foldName, parseName, parseText } from '@parlor/core/text';
import { clubOperatorOf } from '../clubs/operator.ts';
import type { Operator } from '../contract.ts';
import type { HubContext } from '../hub.ts';
import { lastHolder } from '../players/names.ts';
import { disconnect, type Disconnects } from '../players/sign-out.ts';
import { KICKED, refuseOnError } from '../refusals.ts';
import { transactOrAbortMatch } from '../rooms/room-transaction.ts';
import {
  EMPTY_OPERATOR_STATE,
  isPresent,
  OPERATOR_STATE,
  OPERATOR_STATE_ID,
  type Ban,
  type OperatorState,
} from '../transactions/records.ts';
import { transact, type Transaction } from '../transactions/transaction.ts';
import { canonicalAddress, refreshOperatorState } from './operator-state.ts';

/** Enough for a node that missed some signals to catch up. */
const ANNOUNCEMENTS_KEPT = 10;

type Amendment = { readonly operatorState: OperatorState; readonly said: string } | Refusal;

export function operatorOf(hub: HubContext, disconnects: Disconnects): Operator {
  function amend(
    change: (
      operatorState: OperatorState,
      transaction: Transaction,
    ) => Promise<Amendment> | Amendment,
  ): Promise<string | Refusal> {
    return refuseOnError(hub, async () => {
      const said = await transact(hub, async (transaction) => {
        const amendment = await change(
          (await transaction.get(OPERATOR_STATE, OPERATOR_STATE_ID)) ?? EMPTY_OPERATOR_STATE,
          transaction,
        );
        if (isRefusal(amendment)) return amendment;
        transaction.put(OPERATOR_STATE, OPERATOR_STATE_ID, amendment.operatorState);
        return amendment.said;
      });
      await refreshOperatorState(hub, disconnects);
      return said;
    });
  }

  return {
    clubs: clubOperatorOf(hub),
    kick: (name) => refuseOnError(hub, () => kick(hub, name)),
    ban: (target) =>
      amend((operatorState, transaction) => withBan(operatorState, transaction, target)),
    unban: (target) => amend((operatorState) => withoutBan(operatorState, target)),
    announce: (text) => amend((operatorState) => withAnnouncement(operatorState, text)),
    bans: () => hub.operatorState.bans.map(describe),
  };
}

function kick(hub: HubContext, name: string): Promise<string | Refusal> {
  return transactOrAbortMatch(hub, async (transaction) => {
    const holder = isRefusal(parseName(name)) ? null : await lastHolder(transaction, name);
    if (!holder || !isPresent(holder.player))
      return refuse('unknown-player', 'Nobody here has that name.');

    transaction.afterCommit(() => {
      const connection = hub.connections.of(holder.id);
      if (connection) hub.connections.dismiss(connection, KICKED);
    });
    await disconnect(hub, transaction, holder.id, 'kick');
    return `${holder.player.name} was kicked.`;
  });
}

function describe({ target, name, address }: Ban): string {
  if (name === undefined) return target;
  const player = canonicalAddress(target) ? `The player named ${target}` : target;
  return address ? `${player} (and the address ${address})` : player;
}

/** Everyone who comes through a tunnel or a local proxy shares the loopback address. */
function isLoopback(address: string): boolean {
  return address === '::1' || address.startsWith('127.');
}

/** A name may read as an IPv4 address. While a player of that name is here, it means the player. */
async function banOf(transaction: Transaction, target: string): Promise<Ban | Refusal> {
  const address = canonicalAddress(target);
  const name = parseName(target);
  const holder = isRefusal(name) ? null : await lastHolder(transaction, name);
  if (address && !(holder && isPresent(holder.player))) return { target: address, address };
  if (isRefusal(name)) return refuse('bad-target', "Ban a player's name or an IP address.");

  const from = canonicalAddress(holder?.player.connection?.address ?? '');
  return {
    target: name,
    name: foldName(name),
    player: holder?.id,
    address: from && !isLoopback(from) ? from : undefined,
  };
}

function isAbout(ban: Ban, target: string): boolean {
  return ban.name === foldName(target) || ban.address === canonicalAddress(target);
}

async function withBan(
  operatorState: OperatorState,
  transaction: Transaction,
  target: string,
): Promise<Amendment> {
  const ban = await banOf(transaction, target);
  if (isRefusal(ban)) return ban;
  const isRepeat = (other: Ban): boolean =>
    ban.name === undefined ? isAbout(other, target) : other.name === ban.name;
  if (operatorState.bans.some(isRepeat))
    return refuse('banned', `${ban.target} is banned already.`);
  const isUnknown = ban.name !== undefined && ban.player === undefined;
  const said = `${describe(ban)} is banned${isUnknown ? ', though nobody has used that name' : ''}.`;
  return { operatorState: { ...operatorState, bans: [...operatorState.bans, ban] }, said };
}

function withoutBan(operatorState: OperatorState, target: string): Amendment {
  const lifted = operatorState.bans.find((ban) => isAbout(ban, target));
  if (!lifted) return refuse('not-banned', 'No ban has that name or address.');
  const bans = operatorState.bans.filter((ban) => !isAbout(ban, target));
  return { operatorState: { ...operatorState, bans }, said: `${describe(lifted)} may come back.` };
}

function withAnnouncement(operatorState: OperatorState, words: string): Amendment {
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  const number = (operatorState.announcements.at(-1)?.number ?? 0) + 1;
  const announcements = [...operatorState.announcements, { number, text }].slice(
    -ANNOUNCEMENTS_KEPT,
  );
  return { operatorState: { ...operatorState, announcements }, said: 'The announcement went out.' };
}
