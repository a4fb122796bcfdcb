import { refuse, type Refusal } from '@parlor/core';
import { TokenBucket } from '@parlor/node';
import type { ServerChannel, Session } from 'ssh2';
import { abilitiesOf, type Environment } from '../terminal/abilities.ts';
import { draw, type FullScreenApp } from '../terminal/draw.ts';
import { StreamTerminal } from '../terminal/stream-terminal.ts';
import type { Size } from '../terminal/terminal.ts';
import type { GuestLimits } from './limits.ts';

/** A window that is being dragged is redrawn no more often than this. */
const RESIZE_MS = 100;

export interface Window {
  readonly cols: number;
  readonly rows: number;
}

export interface GuestPty {
  readonly session: Session;
  readonly channel: ServerChannel;
  readonly window: Window;
  readonly environment: Environment;
}

function sizeOf({ cols, rows }: Window, largest: Size): Size {
  return {
    columns: Math.min(cols || 80, largest.columns),
    rows: Math.min(rows || 24, largest.rows),
  };
}

/** Runs an app on a guest's pty, and hands their terminal back however that ends. */
export async function runOnGuestPty(
  { session, channel, window, environment }: GuestPty,
  app: FullScreenApp,
  limits: GuestLimits,
  signal: AbortSignal,
): Promise<Refusal | null> {
  // Many clients send no locale, and nearly all of those show Unicode.
  const abilities = abilitiesOf(environment, true);
  const terminal = new StreamTerminal(channel, sizeOf(window, limits.window), abilities);
  const failure = new AbortController();
  const eventsLeft = new TokenBucket(limits.events.burst, limits.events.perSecond);

  function fail(cause: unknown): void {
    terminal.handBack();
    failure.abort(cause);
  }

  const flooded = refuse('flood', `The limit is ${limits.events.perSecond} keys a second.`);
  terminal.onInput(() => eventsLeft.take(performance.now()) || fail(flooded));
  channel.on('data', (bytes: Buffer) => {
    try {
      terminal.feed(bytes);
    } catch (error) {
      fail(error);
    }
  });
  followWindow(session, (latest) => terminal.resize(sizeOf(latest, limits.window)));

  terminal.takeOver();
  try {
    await draw(terminal, app, AbortSignal.any([signal, failure.signal]));
  } finally {
    terminal.handBack();
  }
  if (failure.signal.reason === flooded) return flooded;
  failure.signal.throwIfAborted();
  return null;
}

function followWindow(session: Session, resize: (window: Window) => void): void {
  let latest: Window | null = null;
  function settle(): void {
    if (latest) resize(latest);
    latest = null;
  }

  session.on('window-change', (accept: (() => void) | undefined, _reject, window) => {
    accept?.();
    if (!latest) setTimeout(settle, RESIZE_MS).unref();
    latest = window;
  });
}
