import { refuse, type Refusal } from '@parlor/core';
import type { HubContext } from './hub.ts';
import { GameFault } from './rooms/game-fault.ts';

export const UNAVAILABLE = refuse(
  'unavailable',
  'The daemon cannot save just now, so nothing was changed. Try again in a moment.',
);
const FAULT = refuse('fault', 'The game ran into a fault, so nothing was changed.');
export const REPLACED = refuse(
  'replaced',
  'You have connected from somewhere else, which took over.',
);
export const DISCONNECTED = refuse('disconnected', 'This connection has closed.');
export const KICKED = refuse('kicked', 'The operator has removed you from this daemon.');
export const BANNED = refuse('banned', 'The operator has banned you from this daemon.');

/** Turns whatever goes wrong into a refusal in words. */
export async function refuseOnError<Result>(
  hub: HubContext,
  work: () => Promise<Result>,
): Promise<Result | Refusal> {
  if (hub.committer.isStuck) return UNAVAILABLE;
  try {
    return await work();
  } catch (error) {
    reportFailure(hub, error);
    return error instanceof GameFault ? FAULT : UNAVAILABLE;
  }
}

/** A failing store is reported once, by the committer, and not by everything that it upsets. */
export function reportFailure(hub: HubContext, error: unknown): void {
  if (error instanceof GameFault) hub.report('A game failed', error.cause);
  else if (hub.committer.isHealthy) hub.report('A step failed', error);
}
