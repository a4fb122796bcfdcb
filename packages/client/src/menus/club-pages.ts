// What the pages of the club's menu share.
import { isRefusal, type Refusal } from '@parlor/core';
import type { PastMatch, QueryReply } from '@parlor/core/protocol';
import type { MenuKit, MenuNote } from './paged-menu.ts';

/** A page, and the one that going back leads to. */
export type ClubState = { readonly from?: ClubState } & (
  | { readonly page: 'front' | 'members' | 'export' | 'end' }
  | { readonly page: 'member' | 'merge'; readonly id: string }
  | { readonly page: 'history'; readonly number: number }
  | { readonly page: 'match'; readonly match: PastMatch }
  /** Without a number, the open one. */
  | { readonly page: 'season'; readonly number?: number }
  | { readonly page: 'champions'; readonly latest: number }
  /** Without a name, the viewer's own. */
  | { readonly page: 'career'; readonly name?: string }
);

/** Only what the page that is open needs. */
export interface ClubKnown {
  readonly members?: QueryReply<'members'>;
  readonly history?: QueryReply<'history'>;
  readonly season?: QueryReply<'season'>;
  readonly closedSeasons?: readonly QueryReply<'season'>[];
  readonly career?: QueryReply<'career'>;
}

export type ClubKit = MenuKit<ClubState, ClubKnown>;

/** A row's action, which opens a page that leads back to this one. */
export function opening({ state, go }: ClubKit, next: ClubState): () => void {
  return () => go({ ...next, from: state });
}

export function goBack({ state, go }: ClubKit): void {
  go(state.from ?? { page: 'front' });
}

/** What stands in for facts that have not come. */
export function waitingNotes(reply: Refusal | undefined): MenuNote[] {
  return [isRefusal(reply) ? { text: reply.message, tone: 'warning' } : { text: 'One moment…' }];
}
