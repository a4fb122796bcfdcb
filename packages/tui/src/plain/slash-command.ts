import { isRefusal, refuse } from '@parlor/core';
import type { Command, Facts, Query, QueryOf, SceneView } from '@parlor/core/protocol';
import type { Player, Told } from './player.ts';

type Run = (words: string, player: Player) => Told | Promise<Told>;

export interface SlashCommand {
  /** The name, then its arguments: those in brackets may be left out. */
  readonly usage: string;
  readonly help: string;
  readonly run: Run;
}

const NO_ROOM = refuse('no-room', 'You are in no room. Try /rooms, /join NAME or /play GAME.');

export function sends(command: (words: string) => Command): Run {
  return (words, player) => player.send(command(words));
}

export function shows(lines: (room: SceneView, player: Player) => Told | Promise<Told>): Run {
  return (_, player) => (player.room ? lines(player.room, player) : NO_ROOM);
}

export function asks<Type extends Query['type']>(
  query: (words: string) => QueryOf<Type>,
  lines: (facts: Facts[Type], player: Player) => Told | Promise<Told>,
): Run {
  return async (words, player) => {
    const reply = await player.ask(query(words));
    return isRefusal(reply) ? reply : lines(reply, player);
  };
}
