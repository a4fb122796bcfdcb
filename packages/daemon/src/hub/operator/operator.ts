import { isRefusal, MAX_CHAT_LENGTH, refuse, type Refusal } from '@parlor/core';
import { foldName, parseName, parseText } from '@parlor/core/text';
import { answering } from '../answering.ts';
import type { Operator } from '../contract.ts';
import {
  BULLETINS,
  EMPTY_BULLETIN,
  isPresent,
  THE_BULLETIN,
  type Ban,
  type Bulletin,
} from '../ledger/records.ts';
import { transact } from '../ledger/transact.ts';
import type { Transaction } from '../ledger/transaction.ts';
import type { Node } from '../node.ts';
import { lastHolder } from '../players/names.ts';
import type { Partings } from '../players/partings.ts';
import { disconnect } from '../players/sign-out.ts';
import { KICKED } from '../refusals.ts';
import { insist } from '../rooms/insist.ts';
import { canonicalAddress } from './bulletin-board.ts';
import { readBulletin } from './read-bulletin.ts';

/** Enough for a node that missed some signals to catch up. */
const ANNOUNCEMENTS_KEPT = 10;

type Amendment = { readonly bulletin: Bulletin; readonly said: string } | Refusal;

export function operatorOf(node: Node, partings: Partings): Operator {
  function amend(
    change: (bulletin: Bulletin, transaction: Transaction) => Promise<Amendment> | Amendment,
  ): Promise<string | Refusal> {
    return answering(node, async () => {
      const said = await transact(node, async (transaction) => {
        const amendment = await change(
          (await transaction.get(BULLETINS, THE_BULLETIN)) ?? EMPTY_BULLETIN,
          transaction,
        );
        if (isRefusal(amendment)) return amendment;
        transaction.put(BULLETINS, THE_BULLETIN, amendment.bulletin);
        return amendment.said;
      });
      await readBulletin(node, partings);
      return said;
    });
  }

  return {
    kick: (name) => answering(node, () => kick(node, name)),
    ban: (target) => amend((bulletin, transaction) => withBan(bulletin, transaction, target)),
    unban: (target) => amend((bulletin) => withoutBan(bulletin, target)),
    announce: (text) => amend((bulletin) => withAnnouncement(bulletin, text)),
    bans: () => node.bulletin.bans.map(describe),
  };
}

function kick(node: Node, name: string): Promise<string | Refusal> {
  return insist(node, async (transaction) => {
    const holder = isRefusal(parseName(name)) ? null : await lastHolder(transaction, name);
    if (!holder || !isPresent(holder.player))
      return refuse('unknown-player', 'Nobody here has that name.');

    transaction.afterCommit(() => {
      const connection = node.connections.of(holder.id);
      if (connection) node.connections.dismiss(connection, KICKED);
    });
    await disconnect(node, transaction, holder.id, 'kick');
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
  bulletin: Bulletin,
  transaction: Transaction,
  target: string,
): Promise<Amendment> {
  const ban = await banOf(transaction, target);
  if (isRefusal(ban)) return ban;
  const isRepeat = (other: Ban): boolean =>
    ban.name === undefined ? isAbout(other, target) : other.name === ban.name;
  if (bulletin.bans.some(isRepeat)) return refuse('banned', `${ban.target} is banned already.`);
  const isUnknown = ban.name !== undefined && ban.player === undefined;
  const said = `${describe(ban)} is banned${isUnknown ? ', though nobody has used that name' : ''}.`;
  return { bulletin: { ...bulletin, bans: [...bulletin.bans, ban] }, said };
}

function withoutBan(bulletin: Bulletin, target: string): Amendment {
  const lifted = bulletin.bans.find((ban) => isAbout(ban, target));
  if (!lifted) return refuse('not-banned', 'No ban has that name or address.');
  const bans = bulletin.bans.filter((ban) => !isAbout(ban, target));
  return { bulletin: { ...bulletin, bans }, said: `${describe(lifted)} may come back.` };
}

function withAnnouncement(bulletin: Bulletin, words: string): Amendment {
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  const number = (bulletin.announcements.at(-1)?.number ?? 0) + 1;
  const announcements = [...bulletin.announcements, { number, text }].slice(-ANNOUNCEMENTS_KEPT);
  return { bulletin: { ...bulletin, announcements }, said: 'The announcement went out.' };
}
