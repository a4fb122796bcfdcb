import { withDefaults, type AnyGame, type Banner, type Table } from '@parlor/core';
import { findGame } from '@parlor/core/games';
import {
  queueOf,
  type KnownMember,
  type MatchView,
  type RoomCommand,
  type RoomView,
} from '@parlor/core/protocol';
import { mayCommand } from '@parlor/core/room';
import { sceneOf, type Scene } from '@parlor/core/scene';
import type { Snapshot } from '../../client/connection.ts';

/** What the panes and menus need to know of a room, worked out once. */
export interface Situation {
  readonly room: RoomView;
  readonly you: Snapshot['you'];
  readonly place: KnownMember['place'];
  readonly queue: readonly KnownMember[];
  /** The game that the next match will be of, and its table under the room's options. */
  readonly chosen: { readonly game: AnyGame; readonly table: Table } | null;
  /** The running match, or else the last one, if this program knows its game. */
  readonly shown: {
    readonly game: AnyGame;
    readonly match: MatchView;
    readonly banner: Banner;
    readonly scene: Scene;
  } | null;
  readonly isRunning: boolean;
  readonly may: (command: RoomCommand['type']) => boolean;
}

export function situationOf(room: RoomView, you: Snapshot['you']): Situation {
  const { match } = room;
  const next = findGame(room.game ?? '');
  const game = findGame(match?.game ?? '');
  return {
    room,
    you,
    place: room.members[you.id]?.place ?? 'watching',
    queue: queueOf(room),
    chosen: next
      ? { game: next, table: next.table(withDefaults(next.options, room.options)) }
      : null,
    shown:
      match && game
        ? { game, match, banner: game.banner(match.board), scene: sceneOf(game, match.board) }
        : null,
    isRunning: match !== null && !match.isOver,
    may: (command) => mayCommand(room, you.id, command),
  };
}

export function hostName({ room }: Situation): string {
  return room.members[room.host]?.name ?? 'the host';
}

/** From 1, or 0 for someone who is not queued. */
export function queuePlace({ queue, you }: Situation): number {
  return queue.findIndex(({ id }) => id === you.id) + 1;
}
