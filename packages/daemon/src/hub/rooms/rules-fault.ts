import { refuse, RulesFault, type Refusal } from '@parlor/core';
import type { PlayerConnection } from '../connection.ts';
import type { HubContext } from '../hub.ts';
import { GameFault } from './game-fault.ts';
import { abortMatch, currentRoom } from './room-transaction.ts';

const VOID = refuse('fault', 'The game ran into a fault, so the match is void.');

/** Runs a member's command or query. A game from outside that fails in it loses its match at once. */
export async function voidingOnFault<Result>(
  hub: HubContext,
  connection: PlayerConnection,
  work: () => Promise<Result>,
): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof GameFault ? error.cause : error;
    if (!(cause instanceof RulesFault)) throw error;

    const live = await currentRoom(hub, connection);
    const fault = new GameFault(live?.id ?? '', cause);
    if (live?.record.room.running?.game !== cause.game) throw fault;
    await abortMatch(hub, fault);
    return VOID;
  }
}
