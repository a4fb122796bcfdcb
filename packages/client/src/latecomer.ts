import type { Reply } from '@parlor/core/protocol';
import type { Connection } from './connection.ts';

/** Enters a room whose match may only be watched, with a place in the queue for the next. */
export async function joinForNextMatch(connection: Connection, room: string): Promise<Reply> {
  const reply = await connection.send({ type: 'join', room, watch: true });
  return reply.ok ? connection.send({ type: 'queue' }) : reply;
}
