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
