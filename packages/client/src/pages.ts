// Which page of a room shows. Results stay up until the player or the host moves on from them, or a
// match starts.
import type { Page } from './prompts/shown-prompt.ts';
import type { Situation } from './situation.ts';

export const PAGE_NAMES: Readonly<Record<Page, string>> = {
  match: 'Playing',
  results: 'Results',
  'final-board': 'Results',
  podium: 'Podium',
  lobby: 'Lobby',
};

/** The page that the player last asked for, and the room as it was then. */
export interface PageWish {
  readonly page: Page;
  /** The number of the last finished match. */
  readonly results: number;
  readonly plan: string;
}

function wishFor(page: Page, { room }: Situation): PageWish {
  return { page, results: room.results?.number ?? 0, plan: `${room.game} ${room.night !== null}` };
}

export function firstWish(situation: Situation): PageWish {
  return wishFor(situation.place === 'deciding' ? 'results' : 'lobby', situation);
}

/** The same object, unless a match has ended or the host has changed the plan. */
export function updatedWish(wish: PageWish, situation: Situation): PageWish {
  const fresh = wishFor('results', situation);
  // A plan that changes as a match ends is only the playlist's next step.
  if (fresh.results !== wish.results) return fresh;
  return fresh.plan === wish.plan ? wish : { ...fresh, page: 'lobby' };
}

export function pageOf({ page }: PageWish, { room, place, isRunning }: Situation): Page {
  if (isRunning) return place === 'deciding' && page === 'results' ? 'results' : 'match';
  if (page === 'results' || page === 'final-board') return page;
  return room.night?.isOver ? 'podium' : 'lobby';
}
