import type { Table } from '@parlor/core';
import { mayCommand, queueOf } from '@parlor/core/protocol';
import type { KnownMember, RoomCommand, SceneMatch, SceneView } from '@parlor/core/protocol';
import type { Snapshot } from './connection.ts';
import { findListed, type ListedGame } from './games.ts';

/** What screens need to know of a room, worked out once. */
export interface Situation extends Pick<Snapshot, 'you' | 'games'> {
  readonly room: SceneView;
  readonly place: KnownMember['place'];
  readonly queue: readonly KnownMember[];
  /** The game that the next match will be of, and its table under the room's options. */
  readonly chosen: { readonly game: ListedGame; readonly table: Table } | null;
  /** The running match, or else the last one. */
  readonly shown:
    | ({ readonly game: ListedGame; readonly match: SceneMatch } & Pick<
        SceneMatch,
        'banner' | 'scene'
      >)
    | null;
  readonly isRunning: boolean;
  readonly may: (command: RoomCommand['type']) => boolean;
}

export function situationOf(
  room: SceneView,
  { you, games }: Pick<Snapshot, 'you' | 'games'>,
): Situation {
  const { match, table } = room;
  const next = findListed(games, room.game);
  const game = findListed(games, match?.game);
  return {
    room,
    you,
    games,
    place: room.members[you.id]?.place ?? 'watching',
    queue: queueOf(room),
    chosen: next && table ? { game: next, table } : null,
    shown: match && game ? { game, match, banner: match.banner, scene: match.scene } : null,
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

/** Whether the next match is full before this place in the lobby queue, counted from 0. */
export function lacksSeat({ chosen }: Situation, index: number): boolean {
  return chosen !== null && index >= chosen.table.maxSeats;
}
