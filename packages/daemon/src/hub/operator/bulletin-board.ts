import { isIP, SocketAddress } from 'node:net';
import type { PlayerId } from '@parlor/core/protocol';
import { readingsOf } from '@parlor/core/text';
import { EMPTY_BULLETIN, type Ban, type Bulletin } from '../ledger/records.ts';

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

/** This node's copy of the bulletin. */
export class BulletinBoard {
  #bulletin = EMPTY_BULLETIN;

  get bans(): readonly Ban[] {
    return this.#bulletin.bans;
  }

  bars(visitor: Visitor): boolean {
    if (this.bans.length === 0) return false;
    const address = canonicalAddress(visitor.address);
    const readings = visitor.name === undefined ? [] : readingsOf(visitor.name);
    const player = visitor.player ?? null;
    return this.bans.some(
      (ban) =>
        ban.address === address || ban.player === player || readings.includes(ban.name ?? ''),
    );
  }

  /** Takes in a newer bulletin, and returns the announcements that are new in it. */
  post(bulletin: Bulletin): string[] {
    const seen = this.#bulletin.announcements.at(-1)?.number ?? 0;
    this.#bulletin = bulletin;
    return bulletin.announcements.filter(({ number }) => number > seen).map(({ text }) => text);
  }
}
