// What the page remembers between visits. A browser may refuse storage, and then the page does without.
import { useState } from 'react';
import type * as z from 'zod';

export function recall<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(localStorage.getItem(`parlor.${key}`) ?? 'null')).data;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`parlor.${key}`, JSON.stringify(value));
  } catch {
    // It then lasts as long as the page.
  }
}

/** State that outlives a reload. */
export function useRemembered<Value>(
  key: string,
  schema: z.ZodType<Value>,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, schema) ?? initial);
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}
