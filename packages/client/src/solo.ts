import { refuse } from '@parlor/core';
import {
  ACCEPTED,
  membersOf,
  type Command,
  type Reply,
  type SceneView,
} from '@parlor/core/protocol';
import type { Connection } from './connection.ts';
import { findListed, type ListedGame } from './games.ts';

const SOLO_ROOM = 'solo';

/** Starts a match at once, with as many bots as make a good table. */
export async function playWithBots(connection: Connection, gameId: string): Promise<Reply> {
  const { room, you, games } = connection.snapshot;
  const game = findListed(games, gameId);
  if (!game) return refuse('unknown-game', `There is no game called ${gameId}.`);

  for (const command of commandsFor(game, room, you.id)) {
    const reply = await connection.send(command);
    // A game that starts by itself does so as soon as its table is full.
    if (!reply.ok) return reply.code === 'match-running' ? ACCEPTED : reply;
  }
  return ACCEPTED;
}

/** Bots leave before the game changes and come after it, so that only the right table starts. */
function commandsFor(game: ListedGame, room: SceneView | null, you: string): Command[] {
  const table = (room?.game === game.id && room.table) || game.table;
  const bots = room ? membersOf(room).filter(({ isBot }) => isBot).length : 0;
  const missing = table.idealSeats - 1 - bots;

  const commands: Command[] = room ? [] : [{ type: 'join', room: SOLO_ROOM }];
  for (let surplus = -missing; surplus > 0; surplus--) commands.push({ type: 'removeBot' });
  commands.push({ type: 'chooseGame', game: game.id });
  if (room?.members[you]?.place === 'watching') commands.push({ type: 'queue' });
  if (missing > 0) commands.push({ type: 'addBots', count: missing });
  return [...commands, { type: 'start' }];
}
