// The commands that play: each decides where the app begins.
import { findListed } from '@parlor/client';
import { isRefusal } from '@parlor/core';
import { isInvitation, transferIn } from '@parlor/core/protocol';
import { cleanText, listed, parseName, parseRoomName } from '@parlor/core/text';
import { UsageError } from '@parlor/node/command-line';
import { createElement } from 'react';
import { isLoopback, parseAddress, splitLink } from '../network/address.ts';
import { localGames } from '../local/daemon-program.ts';
import { OwnPlatform } from '../local/own-platform.ts';
import { keyboardOf } from '../plain/keyboard.ts';
import type { Launch, Platform } from '../platform.ts';
import type { Watch } from '../watch/watched-game.ts';
import {
  isFullScreen,
  orFail,
  orWrongUsage,
  readCertificate,
  type Invocation,
  type Run,
} from './command.ts';
import { daemonVariables, type Flags } from './flags.ts';

export const menu: Run = (invocation) => launch({ start: 'menu' }, invocation);

export const connect: Run = (invocation) => {
  const link = splitLink(invocation.operands.join(' '));
  const address = orWrongUsage(parseAddress(link.address)).text;
  const flags = { room: link.room, continue: link.transfer, ...invocation.flags };
  const transfer = flags.continue && transferIn(flags.continue);
  return launch({ start: 'connect', address, transfer }, { ...invocation, flags });
};

export const play: Run = async (invocation) => {
  const { game: sources = [], watch } = invocation.flags;
  const [named] = invocation.operands;
  if (watch && sources.length === 0) throw new UsageError('--watch needs --game FILE.');
  if (named === undefined && sources.length === 0) throw new UsageError('GAME is missing.');

  // The screens load while the daemon's program answers.
  const [games] = await Promise.all([
    localGames(sources),
    isFullScreen(invocation.flags) && import('../app.tsx'),
  ]);
  const id = named ?? orFail(games).at(-1)?.id ?? '';
  // Starting that program will fail too, and say why.
  if (isRefusal(games) && sources.length === 0)
    return launch({ start: 'play', game: id }, invocation);

  const offered = orFail(games);
  const game = findListed(offered, id);
  if (game) {
    const watched = watch ? { game: game.id, files: await filesOf(sources) } : undefined;
    return launch({ start: 'play', game: game.id }, invocation, watched);
  }

  const ids = listed(offered.map((each) => each.id));
  throw new UsageError(`There is no game "${cleanText(id)}". The games are ${ids}.`);
};

async function filesOf(sources: readonly string[]): Promise<string[]> {
  const { findModule } = await import('@parlor/node/import-game');
  return sources.map((source) => orFail(findModule(source)));
}

export const host: Run = async (invocation) => {
  if (invocation.flags.game) orFail(await localGames(invocation.flags.game));

  const { env } = process;
  const flags = {
    host: env.GAME_DAEMON_HOST || undefined,
    password: env.GAME_DAEMON_PASSWORD || env.MAFIA_TUI_PASSWORD || undefined,
    ...invocation.flags,
  };
  const reach = flags.host && isLoopback(flags.host) ? 'machine' : 'network';
  const start = { start: 'host', reach: flags.host ? reach : undefined } as const;
  return launch(start, { ...invocation, flags });
};

async function launch(start: Launch, invocation: Invocation, watch?: Watch): Promise<void> {
  const { flags, signal } = invocation;
  const whole = { ...start, ...answersIn(flags) };
  const platform = new OwnPlatform({
    ca: await readCertificate(flags.ca),
    dataDir: flags.dataDir,
    host: flags.host,
    sshPort: flags.sshPort,
    watch,
    settings: daemonVariables(flags),
  });

  // A terminal that has hung up fails every read and change of mode, and there is tidying to do.
  process.stdin.on('error', () => process.stdin.emit('end'));
  try {
    await (isFullScreen(flags) ? showScreens : printLines)(platform, whole, signal);
  } finally {
    for (const line of await platform.close()) console.log(line);
  }
}

/** What the player would otherwise be asked. */
function answersIn({ name, room, password }: Flags): Pick<Launch, 'name' | 'room' | 'password'> {
  const isRoomName = room !== undefined && !isInvitation(room);
  return {
    name: name === undefined ? undefined : orWrongUsage(parseName(name)),
    room: isRoomName ? orWrongUsage(parseRoomName(room)) : room,
    password: password ?? (process.env.MAFIA_TUI_PASSWORD || undefined),
  };
}

async function showScreens(platform: Platform, launch: Launch, signal: AbortSignal): Promise<void> {
  const [{ App }, { runOnOwnTerminal }] = await Promise.all([
    import('../app.tsx'),
    import('../terminal/own-terminal.ts'),
  ]);
  await runOnOwnTerminal(
    (terminal, onExit) => createElement(App, { terminal, platform, launch, onExit }),
    signal,
  );
}

async function printLines(platform: Platform, launch: Launch, signal: AbortSignal): Promise<void> {
  if (launch.start === 'menu') {
    throw new UsageError('The menu needs a full screen. For line mode, use play, connect or host.');
  }
  const { runLineMode } = await import('../plain/line-mode.ts');
  const { stdin, stdout: output } = process;
  const source = stdin.isTTY ? keyboardOf(stdin) : { input: stdin, isInteractive: false };
  orFail(await runLineMode({ ...source, output }, platform, launch, signal));
}
