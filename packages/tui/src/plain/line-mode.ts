import { once } from 'node:events';
import { isRefusal, type Refusal } from '@parlor/core';
import type { Platform } from '../platform.ts';
import { arrive, type PlainLaunch } from './arrival.ts';
import { openDialogue, type Dialogue, type LineStreams } from './dialogue.ts';
import { Narrator } from './narrator.ts';
import { NextLine } from './next-line.ts';
import { Player } from './player.ts';
import { runLine } from './run-line.ts';

/**
 * Plays in lines of text, with no cursor movement, until the player quits, the input ends or
 * `signal` aborts. Resolves to what went wrong, if anything did. A connection that is still being
 * made then is the platform's to close.
 */
export async function runLineMode(
  streams: LineStreams,
  platform: Platform,
  launch: PlainLaunch,
  signal: AbortSignal,
): Promise<Refusal | null> {
  const closed = new AbortController();
  const ended = AbortSignal.any([signal, closed.signal]);
  const dialogue = openDialogue(streams, ended);
  const givenUp = once(signal, 'abort').then(() => null);
  const connection = await Promise.race([arrive(launch, platform, dialogue), givenUp]);
  if (connection === null || signal.aborted) return null;
  if (isRefusal(connection)) return connection;

  const close = (): void => connection.close();
  signal.addEventListener('abort', close, { once: true });
  connection.subscribe(() => connection.snapshot.link.state === 'closed' && closed.abort());
  try {
    return await play(new Player(connection, platform.local), dialogue);
  } finally {
    close();
  }
}

async function play(player: Player, dialogue: Dialogue): Promise<Refusal | null> {
  const { connection } = player;
  const narrator = new Narrator(connection);
  let next = new NextLine(dialogue, player.room);
  let printed = Promise.resolve();
  /** News that has to wait for the daemon is not overtaken by later news. */
  function catchUp(): Promise<void> {
    next.follow(player.room);
    const news = narrator.news();
    return (printed = printed.then(async () => dialogue.print(await news)));
  }

  dialogue.print([`Welcome to Parlor, ${connection.snapshot.you.name}. /help lists the commands.`]);
  connection.subscribe(() => void catchUp());
  await catchUp();
  if (!player.room) dialogue.print(['Try /rooms, /join ROOM, /games or /play GAME.']);

  for (let line: string | null = ''; line !== null; line = await dialogue.read()) {
    next.follow(player.room);
    const reply = await runLine(line, player, next, dialogue.isInteractive);
    next = new NextLine(dialogue, player.room);
    await catchUp();
    if (connection.snapshot.link.state === 'closed') break;
    dialogue.print(isRefusal(reply) ? [`! ${reply.message}`] : reply);
  }

  const { link } = connection.snapshot;
  return link.state === 'closed' ? link.reason : null;
}
