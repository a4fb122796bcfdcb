/** Throws unless `JSON.stringify` loses nothing. An undefined property counts as absent. */
export function ensureJson(value: unknown, path: string): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (typeof value === 'number' && Number.isFinite(value)) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) ensureJson(item, `${path}.${index}`);
    return;
  }

  if (!isPlainObject(value)) throw new Error(`${path} does not survive JSON.`);
  for (const [key, member] of Object.entries(value)) {
    if (member !== undefined) ensureJson(member, `${path}.${key}`);
  }
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const member of Object.values(Object.freeze(value))) deepFreeze(member);
  return value;
}
