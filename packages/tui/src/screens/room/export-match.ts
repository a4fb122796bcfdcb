import { matchFileName, type Result } from '@parlor/client';
import { isRefusal, refuse } from '@parlor/core';
import type { RoomView } from '@parlor/core/protocol';
import type { LocalPowers } from '../../platform.ts';
import type { Session } from '../session.ts';

/** Saves a file, and says where. */
export async function saveFile(local: LocalPowers, name: string, text: string): Promise<Result> {
  const path = await local.saveFile(name, text);
  return isRefusal(path) ? path : { ok: true, message: `Saved as ${path}` };
}

/** Saves the room's last match as a file that `mafia-tui replay` opens. */
export async function exportMatch(
  { connection, local }: Session,
  { results }: RoomView,
): Promise<Result> {
  if (!local) return refuse('remote', 'Files cannot be saved from here.');
  const reply = await connection.ask<'export'>({ type: 'export' });
  if (!reply.ok) return reply;
  return saveFile(local, matchFileName(results), `${JSON.stringify(reply.file)}\n`);
}
