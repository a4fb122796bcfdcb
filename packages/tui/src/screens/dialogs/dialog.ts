import type { Situation } from '@parlor/client';
import type { Size } from '../../terminal/terminal.ts';

/** What can be opened over the board. */
export type Dialog =
  | { readonly kind: 'menu' | 'games' | 'settings' | 'night' | 'people' | 'debrief' | 'recap' }
  | { readonly kind: 'record' | 'notes' | 'note' | 'will' }
  | { readonly kind: 'packs' | 'leaderboard' | 'seals' | 'invitation' | 'transfer' }
  /** `replay` is the text of a match file, which covers the whole screen. */
  | { readonly kind: 'club'; readonly replay?: string }
  | { readonly kind: 'person'; readonly id: string };

export interface DialogProps {
  readonly size: Size;
  readonly situation: Situation;
  readonly isMasked: boolean;
  /** Null goes back to the board. */
  readonly open: (dialog: Dialog | null) => void;
}
