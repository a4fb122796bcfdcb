import type { Size } from '../terminal/terminal.ts';

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** What one guest may take. */
export interface GuestLimits {
  /** 0 lifts these two. */
  readonly guests: number;
  readonly perAddress: number;
  /** From connecting until a shell is open, and then until the guest has registered. */
  readonly loginMs: number;
  readonly registerMs: number;
  /** All that arrives on the socket, whatever it means. */
  readonly bytes: Rate;
  /** Keys, clicks and pastes, each of which may cost a frame. */
  readonly events: Rate;
  readonly unreadBytes: number;
  readonly window: Size;
}

export const DEFAULT_LIMITS: GuestLimits = {
  guests: 200,
  perAddress: 64,
  loginMs: 60_000,
  registerMs: 300_000,
  bytes: { perSecond: 16 * 1024, burst: 256 * 1024 },
  events: { perSecond: 60, burst: 1000 },
  unreadBytes: 1024 * 1024,
  window: { columns: 300, rows: 100 },
};
