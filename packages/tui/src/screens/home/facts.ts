import { roomsBesides, type ClubListing } from '@parlor/client';
import type { QueryOf, QueryReply, RoomListing } from '@parlor/core/protocol';
import { useEffect, useState } from 'react';
import { useSession } from '../session.ts';

const POLL_MS = 2000;

interface Listings {
  readonly clubs: readonly ClubListing[];
  /** Without the player's own clubs. */
  readonly rooms: readonly RoomListing[];
}

/** The player's clubs and the open rooms, kept fresh. */
export function useListings(): Listings {
  const { connection } = useSession();
  const [listings, setListings] = useState<Listings>({ clubs: [], rooms: [] });
  useEffect(() => {
    let timer: NodeJS.Timeout | undefined;
    let isWanted = true;
    async function poll(): Promise<void> {
      const [open, own] = await Promise.all([
        connection.ask<'rooms'>({ type: 'rooms' }),
        connection.ask<'clubs'>({ type: 'clubs' }),
      ]);
      if (!isWanted) return;
      const clubs = own.ok ? own.clubs : [];
      if (open.ok) setListings({ clubs, rooms: roomsBesides(clubs, open.rooms) });
      timer = setTimeout(() => void poll(), POLL_MS);
    }
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [connection]);
  return listings;
}

/** Each game's leaderboard is asked for once, however often the mark passes over it. */
export function useLeaderboard(game: string): QueryReply<'leaderboard'> | undefined {
  const { connection } = useSession();
  const [replies, setReplies] = useState<Record<string, QueryReply<'leaderboard'>>>({});
  const reply = replies[game];
  useEffect(() => {
    if (reply) return;
    const query: QueryOf<'leaderboard'> = { type: 'leaderboard', game };
    void connection
      .ask<'leaderboard'>(query)
      .then((answer) => setReplies((known) => ({ ...known, [game]: answer })));
  }, [connection, game, reply]);
  return reply;
}
