import { BULLETINS, EMPTY_BULLETIN, THE_BULLETIN } from '../ledger/records.ts';
import { transact } from '../ledger/transact.ts';
import type { Node } from '../node.ts';
import type { Partings } from '../players/partings.ts';
import { BANNED } from '../refusals.ts';

/** Fetches the bulletin, passes on its new announcements, and shows the banned out. */
export function readBulletin(node: Node, partings: Partings): Promise<void> {
  return node.locks.holding(BULLETINS.prefix, async () => {
    const stored = await transact(node, (transaction) => transaction.get(BULLETINS, THE_BULLETIN));
    const bulletin = stored ?? EMPTY_BULLETIN;
    const lines = node.bulletin
      .post(bulletin)
      .map((text) => ({ text: `Announcement: ${text}`, tone: 'heading' as const }));

    const leaving = [];
    for (const connection of node.connections.all()) {
      const { peer, player, name } = connection;
      if (node.bulletin.bars({ address: peer.address, player, name })) {
        node.connections.dismiss(connection, BANNED);
        leaving.push(partings.record(connection, 'quit'));
      } else if (lines.length > 0) {
        peer.update({ lines }, connection.view);
      }
    }
    await Promise.all(leaving);
  });
}
