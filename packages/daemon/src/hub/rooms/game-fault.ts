import { missingGameOf, type Room } from '@parlor/core/room';
import type { HubContext } from '../hub.ts';
import { ALL_NODES, HEARTBEATS, MAX_NODES, readIndex } from '../transactions/records.ts';

/** The rules threw in one room. Nothing was changed, and other rooms are unharmed. */
export class GameFault extends Error {
  readonly room: string;

  constructor(room: string, cause: unknown) {
    super('A game failed', { cause });
    this.room = room;
  }
}

/** The room needs a game, or a version of one, that no running daemon has. */
export class MissingGame extends GameFault {}

export function guarded<Result>(room: string, rules: () => Result): Result {
  try {
    return rules();
  } catch (error) {
    throw new GameFault(room, error);
  }
}

/** Throws for a value that would not come back from the store as it went in. */
export function requireJson(value: unknown): void {
  if (isJsonLeaf(value)) return;
  if (Array.isArray(value)) return value.forEach(requireJson);
  const tag = Object.prototype.toString.call(value);
  if (value && tag === '[object Object]') return Object.values(value).forEach(requireJson);
  throw new Error(`The game made ${typeof value === 'number' ? value : tag}, which is not JSON.`);
}

function isJsonLeaf(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return (value ?? null) === null || typeof value === 'string' || typeof value === 'boolean';
}

/** In a rolling upgrade, a room whose game this node lacks is left to a node that has it. */
export async function canAnotherNodeRun(hub: HubContext, room: Room): Promise<boolean> {
  const { store, time, nodeId } = hub;
  const heartbeats = store.isShared ? await readIndex(store, HEARTBEATS, ALL_NODES, MAX_NODES) : [];
  return heartbeats
    .filter((other) => other.id !== nodeId && other.value.silentAt > time.now())
    .some(({ value }) => !value.games || missingGameOf(room, value.games) === null);
}

/** For a room whose game this node lacks. It throws if all do, so that the room does without. */
export async function requireAbleNode(hub: HubContext, id: string, room: Room): Promise<void> {
  if (await canAnotherNodeRun(hub, room)) return;
  throw new MissingGame(id, missingGameOf(room, hub.games));
}
