import type { Connection } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { guestLink, linkLines, ncHints } from '../panes/invitation.ts';
import type { Launch, Platform } from '../platform.ts';
import { daemonAt, enter, type Arrival, type Destination } from '../enter.ts';
import type { Dialogue } from './dialogue.ts';

/** Line mode has no menu. */
export type PlainLaunch = Exclude<Launch, { start: 'menu' }>;

const NO_NAME = refuse(
  'no-name',
  'The input ended before a name. Give one as its first line, or with --name.',
);
const MENDABLE = ['password', 'name-taken', 'bad-name'];

/** Connects as the full screen does, and asks for whatever is missing. */
export async function arrive(
  launch: PlainLaunch,
  platform: Platform,
  dialogue: Dialogue,
): Promise<Connection | Refusal> {
  const destination = await destinationOf(launch, dialogue);
  const daemon = await daemonAt(platform, destination);
  if (isRefusal(daemon)) return daemon;
  const how = launch.password ? 'Guests join with your password and' : 'Guests join with';
  dialogue.print(daemon.guestCommands.map((command) => `${how}: ${command}`));
  dialogue.print(ncHints(daemon.guestCommands, Boolean(launch.password)));

  const { transfer } = launch;
  let { password } = launch;
  let name = transfer === undefined ? launch.name : '';
  for (;;) {
    name ??= await askName(platform, dialogue);
    if (name === undefined) return NO_NAME;

    const outcome = await enter(platform, daemon, {
      destination,
      name,
      password,
      transfer,
      room: launch.room,
    });
    if (!isRefusal(outcome)) {
      const { web, room } = outcome.connection.snapshot;
      const link = room && guestLink(web, room.invitation ?? room.name);
      if (destination.kind === 'host') dialogue.print(linkLines(link));
      return settleIn(outcome, dialogue);
    }

    // A script's next line was not written as a second try.
    const isFirstAsking = outcome.code === 'password' && password === undefined;
    const canTryAgain = dialogue.isInteractive && MENDABLE.includes(outcome.code);
    if (!isFirstAsking && !canTryAgain) return outcome;
    if (!isFirstAsking) dialogue.print([`! ${outcome.message}`]);

    if (outcome.code === 'password') {
      password = (await dialogue.askInSecret('What is the password?')) ?? undefined;
      if (password === undefined) return outcome;
    } else {
      name = undefined;
    }
  }
}

/** A script that cannot have its room would go on to speak in the wrong one. */
function settleIn({ connection, refusedJoin }: Arrival, dialogue: Dialogue): Connection | Refusal {
  if (!refusedJoin || connection.snapshot.room?.name === refusedJoin.room) return connection;
  if (!dialogue.isInteractive) {
    connection.close();
    return refusedJoin.refusal;
  }
  dialogue.print([`! ${refusedJoin.refusal.message}`]);
  return connection;
}

async function askName({ preferences }: Platform, dialogue: Dialogue): Promise<string | undefined> {
  const usual = preferences.name;
  const typed = await dialogue.ask(`What is your name?${usual ? ` (Enter for ${usual})` : ''}`);
  return typed === '' && usual ? usual : (typed ?? undefined);
}

async function destinationOf(launch: PlainLaunch, dialogue: Dialogue): Promise<Destination> {
  switch (launch.start) {
    case 'connect':
      return { kind: 'join', address: launch.address };
    case 'play':
      return { kind: 'solo', game: launch.game };
    case 'host':
      return { kind: 'host', reach: launch.reach ?? (await askReach(dialogue)) };
  }
}

async function askReach(dialogue: Dialogue): Promise<'machine' | 'network'> {
  const typed = await dialogue.ask('Who may join?\n  1. This machine\n  2. The network');
  return /^(?:2|(?:the )?network)$/i.test(typed ?? '') ? 'network' : 'machine';
}
