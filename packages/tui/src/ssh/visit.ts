import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { parseName } from '@parlor/core/text';
import type { ReactNode } from 'react';
import type { ServerChannel, Session } from 'ssh2';
import type { AppProps } from '../app.tsx';
import { passingTokens, type Tokens } from '../local/identity.ts';
import { runLineMode } from '../plain/line-mode.ts';
import { isDumb } from '../terminal/abilities.ts';
import type { Credentials } from './authentication.ts';
import { guestPlatform } from './guest-platform.ts';
import { runOnGuestPty, type Window } from './guest-screen.ts';
import type { GuestLimits } from './limits.ts';
import { lineDiscipline } from './line-discipline.ts';

const HEEDED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR'];
const CRASHED = refuse('crash', 'Parlor met a fault and has closed your screen. Connect again.');

/** What every visit is given. */
export interface House {
  readonly daemon: { readonly address: string; readonly ca?: string; readonly secret?: string };
  readonly limits: GuestLimits;
  /** The tokens of the guest who holds this key. */
  readonly tokensOf: (fingerprint: string) => Tokens;
  readonly app: (props: AppProps) => ReactNode;
  readonly report: (what: string, error: unknown) => void;
}

export interface Guest extends Credentials {
  /** Their own `ip:port`. */
  readonly address: string;
  /** Printed before the game begins. */
  readonly notes: readonly string[];
}

/** A guest's request for a shell, and the terminal that they described before it. */
export interface Shell {
  readonly session: Session;
  readonly channel: ServerChannel;
  readonly window: Window | null;
  readonly environment: Readonly<Record<string, string>>;
}

/** ssh2 refuses what has no listener: exec, subsystems, and agent and X11 forwarding. */
export function awaitShell(session: Session, open: (shell: Shell) => void): void {
  const environment: Record<string, string> = {};
  let window: Window | null = null;

  // There is an `accept` only when the client wants a reply.
  session.once('pty', (accept: (() => void) | undefined, _reject, pty) => {
    window = pty;
    environment.TERM = pty.term;
    accept?.();
  });
  session.on('env', (accept: (() => void) | undefined, _reject, { key, val }) => {
    if (HEEDED_VARIABLES.includes(key)) environment[key] = val;
    accept?.();
  });
  session.once('shell', (accept) => {
    const channel: ServerChannel | undefined = accept();
    if (channel) open({ session, channel, window, environment });
  });
}

/** Runs the game for one guest, and closes their shell with the reason if it ends badly. */
export async function visit(
  shell: Shell,
  guest: Guest,
  house: House,
  signal: AbortSignal,
): Promise<void> {
  const { channel } = shell;
  const over = new AbortController();
  channel.on('close', () => over.abort()).on('error', () => over.abort());
  signal.addEventListener('abort', () => over.abort(signal.reason), { once: true });

  const lineEnd = shell.window ? '\r\n' : '\n';
  for (const note of guest.notes) channel.stderr.write(note + lineEnd);

  const outcome = await play(shell, guest, house, over).catch((error: unknown) => {
    house.report("A guest's screen failed", error);
    return CRASHED;
  });
  const trouble: unknown = outcome ?? over.signal.reason;
  over.abort();

  if (!channel.writable) return;
  if (isRefusal(trouble)) channel.write(trouble.message + lineEnd);
  channel.exit(isRefusal(trouble) ? 1 : 0);
  // What a flood left unread would keep the channel from closing.
  channel.unpipe().resume().end();
}

function play(
  shell: Shell,
  { userName, fingerprint, address }: Guest,
  { daemon, limits, tokensOf, app }: House,
  over: AbortController,
): Promise<Refusal | null> {
  const { secret, ...route } = daemon;
  const frontDoor = secret === undefined ? undefined : { address, secret };
  const tokens = fingerprint ? tokensOf(fingerprint) : passingTokens();
  const platform = guestPlatform(
    { ...route, frontDoor, leavesOnClose: !fingerprint },
    tokens,
    over.signal,
  );

  const tooSlow = refuse('too-slow', 'You did not join in time. Connect again when you are ready.');
  const timer = setTimeout(() => platform.hasRegistered || over.abort(tooSlow), limits.registerMs);
  over.signal.addEventListener('abort', () => clearTimeout(timer), { once: true });

  const name = parseName(userName);
  const launch = {
    start: 'connect',
    address: route.address,
    ...(!isRefusal(name) && { name }),
  } as const;
  const { channel, window } = shell;
  if (!window) {
    const streams = { input: channel, output: channel, isInteractive: false };
    return runLineMode(streams, platform, launch, over.signal);
  }
  if (isDumb(shell.environment.TERM)) {
    const streams = lineDiscipline(channel, () => over.abort());
    return runLineMode(streams, platform, launch, over.signal);
  }
  return runOnGuestPty(
    { ...shell, window },
    (terminal, onExit) => app({ terminal, platform, launch, onExit }),
    limits,
    over.signal,
  );
}
