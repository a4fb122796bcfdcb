import {
  clubFacts,
  joinForNextMatch,
  ownRoomName,
  playWithBots,
  titleOf,
  type ClubListing,
  type ListedGame,
} from '@parlor/client';
import { MAX_ROOM_NAME_LENGTH } from '@parlor/core';
import { isInvitation, type CommandOf, type Reply, type RoomListing } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { BLANK, inside, wrapped, type Feedback } from '../../drawing/index.ts';
import type { Size } from '../../terminal/terminal.ts';
import type { RefusedJoin } from '../../enter.ts';
import { useAttempts } from '../../widgets/attempt.ts';
import { FormPane } from '../../widgets/form-pane.tsx';
import { ListPane, type Item } from '../../widgets/list-pane.tsx';
import { gameItems } from '../game-items.ts';
import { useSession } from '../session.ts';

/** A guest has usually come for a room that is open already, so these go before all else. */
const LEADING_ROOMS = 5;

const OTHER_CHOICES = [
  { id: 'public', label: 'New room', help: 'Anyone here can walk in. You are its host.' },
  { id: 'private', label: 'New private room', help: 'Unlisted, and entered by a code.' },
  {
    id: 'invitation',
    label: 'Join by invitation code',
    help: "A private room's lobby shows its code.",
  },
] as const;

type MenuPage =
  | { readonly kind: 'list' | 'public' | 'private' | 'invitation' }
  | ({ readonly kind: 'watch' | 'rename' } & RefusedJoin);

function pageAfter(closed: RefusedJoin | null): MenuPage | null {
  if (closed?.refusal.code === 'match-running') return { kind: 'watch', ...closed };
  return closed?.refusal.code === 'name-kept' ? { kind: 'rename', ...closed } : null;
}

interface RoomMenuProps {
  readonly size: Size;
  readonly clubs: readonly ClubListing[];
  readonly rooms: readonly RoomListing[];
  readonly refusedJoin: RefusedJoin | null;
  readonly you: string;
  readonly removal: Feedback | undefined;
  readonly onMark: (item: Item) => void;
}

/** Every way into a room. */
export function RoomMenu(props: RoomMenuProps): ReactNode {
  const { size, you, clubs, rooms, refusedJoin, removal, onMark } = props;
  const { connection, isSolo, preferences, toMenu, rename, exit } = useSession();
  const [page, setPage] = useState<MenuPage>(pageAfter(refusedJoin) ?? { kind: 'list' });
  const { feedback, attempt, clear } = useAttempts(
    pageAfter(refusedJoin) ? null : (refusedJoin?.refusal ?? removal),
  );

  function open(kind: Exclude<MenuPage['kind'], 'watch' | 'rename'>): void {
    clear();
    setPage({ kind });
  }

  async function knock(request: Omit<CommandOf<'join'>, 'type'>): Promise<Reply> {
    const reply = await connection.send({ type: 'join', ...request });
    const next = reply.ok ? null : pageAfter({ room: request.room, refusal: reply });
    if (next) setPage(next);
    return next ? { ok: true } : reply;
  }

  const shared = { size, feedback, onBack: () => open('list') };
  switch (page.kind) {
    case 'list': {
      const games = gameItems(
        connection.snapshot.games,
        ({ id }) =>
          attempt(
            isSolo
              ? playWithBots(connection, id)
              : connection.send({ type: 'quickPlay', game: id }),
          ),
        () =>
          isSolo
            ? { group: 'Play with bots' }
            : { group: 'Quick play', help: 'Finds you a room for this game, or opens one.' },
      );
      const listed = rooms.map((room, index) => ({
        ...roomItem(room, connection.snapshot.games, () => attempt(knock({ room: room.name }))),
        group: index < LEADING_ROOMS ? 'Open rooms' : 'More rooms',
      }));
      const others = OTHER_CHOICES.map((other) => ({
        ...other,
        group: 'With friends',
        run: () => open(other.id),
      }));
      const ways = isSolo
        ? games
        : [...listed.slice(0, LEADING_ROOMS), ...games, ...others, ...listed.slice(LEADING_ROOMS)];
      const own = clubs.map((club) => clubItem(club, () => attempt(knock({ room: club.name }))));
      const items = [...own, ...ways, { id: 'exit', label: 'Exit', run: exit }];
      return (
        <ListPane
          {...shared}
          title="Home"
          items={items}
          onMark={onMark}
          onBack={toMenu ?? undefined}
        />
      );
    }
    case 'public':
    case 'private':
      return (
        <FormPane
          {...shared}
          title={page.kind === 'private' ? 'New private room' : 'New room'}
          question="What is the room called?"
          action="Open"
          placeholder={ownRoomName(you)}
          maxLength={MAX_ROOM_NAME_LENGTH}
          onSubmit={(text) =>
            attempt(
              knock({ room: text.trim() || ownRoomName(you), private: page.kind === 'private' }),
            )
          }
        />
      );
    case 'invitation':
      return (
        <FormPane
          {...shared}
          title="Invitation"
          question="Type or paste the room's code."
          action="Join"
          placeholder="+XXXXX-XXXXX"
          isSecret={preferences.streamer}
          onSubmit={(text) =>
            attempt(knock({ room: isInvitation(text) ? text : `+${text.trim()}` }))
          }
        />
      );
    case 'watch': {
      const items = [
        {
          id: 'next',
          label: 'Play the next match',
          run: () => attempt(joinForNextMatch(connection, page.room)),
        },
        {
          id: 'watch',
          label: 'Watch',
          run: () => attempt(knock({ room: page.room, watch: true })),
        },
        { id: 'back', label: 'Back', run: shared.onBack },
      ];
      const intro = [...wrapped(page.refusal.message, inside(size).columns), BLANK];
      return (
        <ListPane {...shared} key="watch" title="Match under way" intro={intro} items={items} />
      );
    }
    case 'rename': {
      const items = [
        { id: 'rename', label: 'Come under another name', run: () => rename(page.room) },
        { id: 'back', label: 'Back', run: shared.onBack },
      ];
      const intro = [...wrapped(page.refusal.message, inside(size).columns), BLANK];
      return (
        <ListPane {...shared} key="rename" title="That name is kept" intro={intro} items={items} />
      );
    }
  }
}

function clubItem(club: ClubListing, run: () => void): Item {
  const { name } = club;
  return {
    id: `club:${name}`,
    label: name,
    value: clubFacts(club),
    help: `Join ${name}.`,
    group: 'Your clubs',
    run,
  };
}

export function roomId({ name }: RoomListing): string {
  return `room:${name}`;
}

function roomItem(room: RoomListing, games: readonly ListedGame[], run: () => void): Item {
  const { name, game, people, bots, isPlaying } = room;
  const title = game === null ? null : titleOf(games, game);
  const facts = [title, `${people + bots} ${isPlaying ? 'playing' : 'here'}`].filter(Boolean);
  const help = isPlaying ? `A match is under way in ${name}.` : `Join ${name}.`;
  return { id: roomId(room), label: name, value: facts.join(' · '), help, run };
}
