import type { Connection, ListedGame } from '@parlor/client';
import { isRefusal } from '@parlor/core';
import type { Command } from '@parlor/core/protocol';
import { connect } from '../../../tui/src/network/connect.ts';

/** The options that say how long a match is. */
const LENGTHS = /^(?:questions|rounds|dice)$/;
/** The timers that nobody's answer ends. */
const PACES = /draw|reveal|break/i;

export async function must(connection: Connection, ...commands: Command[]): Promise<void> {
  for (const command of commands) {
    const reply = await connection.send(command);
    if (!reply.ok) throw new Error(`${JSON.stringify(command)}: ${reply.message}`);
  }
}

/** A player with no screen. */
export async function headless(port: number, name: string): Promise<Connection> {
  const connection = await connect({ address: `127.0.0.1:${port}`, name });
  if (isRefusal(connection)) throw new Error(connection.message);
  return connection;
}

/** Chooses the game, at its shortest. `turn` is in seconds. */
export async function prepare(host: Connection, game: ListedGame, turn: number): Promise<void> {
  const settings = Object.entries(game.options).flatMap(([option, spec]): Command[] => {
    if (spec.kind !== 'number') return [];
    if (LENGTHS.test(option)) return [{ type: 'set', option, value: spec.min }];
    if (option === 'startSeconds') return [{ type: 'set', option, value: spec.max }];
    const isTurn = option.endsWith('Seconds') && !PACES.test(option);
    return isTurn ? [{ type: 'set', option, value: Math.min(turn, spec.max) }] : [];
  });
  await must(
    host,
    { type: 'join', room: game.id, watch: true },
    { type: 'chooseGame', game: game.id },
    ...settings,
    { type: 'set', option: 'graceSeconds', value: 3600 },
    { type: 'set', option: 'againSeconds', value: 3600 },
  );
}

/** Fills the table with bots, and starts the match unless it has started by itself. */
export async function start(host: Connection, game: ListedGame): Promise<void> {
  const count = game.table.minSeats - (Object.keys(host.snapshot.room?.members ?? {}).length - 1);
  if (count > 0) await must(host, { type: 'addBots', count });
  if (!host.snapshot.room?.match) await host.send({ type: 'start' });
}
