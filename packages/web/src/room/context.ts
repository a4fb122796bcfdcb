import type { Situation } from '@parlor/client';
import { createContext, use } from 'react';

/** What the screens and sheets of a room have, on a phone and on the stage. */
export interface RoomFacts extends Situation {
  /** Room time. */
  readonly now: () => number;
}

export const RoomContext = createContext<RoomFacts | null>(null);

export function useRoom(): RoomFacts {
  const facts = use(RoomContext);
  if (!facts) throw new Error('This screen needs a room.');
  return facts;
}
