import {
  clubFacts,
  findListed,
  joinForNextMatch,
  ownRoomName,
  playWithBots,
  roomsBesides,
  type ListedGame,
} from '@parlor/client';
import { hasCode, type CommandOf, type Reply, type RoomListing } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { useTitle } from '../browser/page.ts';
import { useFacts } from '../facts.ts';
import { roomIn } from '../route.ts';
import { useSession } from '../session.ts';
import { Leaderboard, Rules } from '../sheets/records.tsx';
import { Avatar } from '../widgets/avatar.tsx';
import { Entries, EntryButton, type Entry } from '../widgets/entries.tsx';
import { FeedbackLine, useAttempts } from '../widgets/feedback.tsx';
import { GameBadge, GameList } from '../widgets/game-list.tsx';
import { Logo } from '../widgets/logo.tsx';
import { Sheet, SheetsContext, useSheetStack } from '../widgets/sheet.tsx';
import { TextForm, VERBATIM } from '../widgets/text-form.tsx';
import { withCure } from './refusals.ts';
import type { RefusedRoom } from './sign-in.ts';

const POLL_MS = 2000;

interface HomeProps {
  /** The refusal of the link that the player came by. */
  readonly refused: RefusedRoom | null;
  readonly onRename: (room: string | null) => void;
}

/** Between rooms: every way into one. */
export function Home(props: HomeProps): ReactNode {
  const { connection, snapshot } = useSession();
  const { you, games, lines } = snapshot;
  const sheets = useSheetStack();
  const [refused, setRefused] = useState(props.refused);
  const [code, setCode] = useState('');
  const listing = useFacts<'rooms'>({ type: 'rooms' }, POLL_MS);
  const own = useFacts<'clubs'>({ type: 'clubs' }, POLL_MS);
  const clubs = own?.ok ? own.clubs : [];
  const rooms = roomsBesides(clubs, listing?.ok ? listing.rooms : []);
  const removal = lines.findLast((line) => hasCode(line, 'removed'));
  useTitle('Parlor');

  async function knock(room: string, request: Promise<Reply>): Promise<void> {
    const reply = await request;
    setRefused(reply.ok ? null : { room, refusal: reply });
  }
  const join = (request: Omit<CommandOf<'join'>, 'type'>): Promise<void> =>
    knock(request.room, connection.send({ type: 'join', ...request }));
  const names = [...clubs, ...rooms].map(({ name }) => name);
  const others: Entry[] = [
    { label: 'New room', help: 'You are its host.', run: () => sheets.open(<NewRoom />) },
    { label: 'Leaderboard', run: () => sheets.open(<Leaderboard />) },
    { label: 'Change your name', run: () => props.onRename(null) },
  ];

  return (
    <SheetsContext value={sheets}>
      <main className="home">
        <header>
          <Logo />
          <Avatar name={you.name} face="happy" />
          <bdi>{you.name}</bdi>
        </header>
        <div className="home-doors">
          <FeedbackLine
            feedback={
              refused ? withCure(refused.refusal) : removal && { ok: false, message: removal.text }
            }
          />
          {refused?.refusal.code === 'match-running' && (
            <div className="buttons">
              <button
                type="button"
                className="button primary"
                onClick={() => void knock(refused.room, joinForNextMatch(connection, refused.room))}
              >
                Play the next match
              </button>
              <button
                type="button"
                className="button"
                onClick={() => void join({ room: refused.room, watch: true })}
              >
                Watch
              </button>
            </div>
          )}
          {refused?.refusal.code === 'name-kept' && (
            <button
              type="button"
              className="button primary"
              onClick={() => props.onRename(refused.room)}
            >
              Come under another name
            </button>
          )}
          {clubs.length > 0 && <h2>Your clubs</h2>}
          <Entries
            entries={clubs.map((club) => ({
              label: club.name,
              help: clubFacts(club),
              run: () => void join({ room: club.name }),
            }))}
          />
          <h2>Join your friends</h2>
          <Entries
            entries={rooms.map((room) =>
              roomEntry(room, games, () => void join({ room: room.name })),
            )}
          />
          <TextForm
            {...VERBATIM}
            label="Invitation code"
            action="Join by code"
            placeholder="Invitation code"
            enterKeyHint="go"
            required
            value={code}
            onChange={setCode}
            onSubmit={() => void join({ room: roomIn(code, names) })}
          />
          <Entries entries={others} />
        </div>
        <div>
          <h2>Quick play, or play with bots</h2>
          <GameList games={games} onPick={(game) => sheets.open(<Play game={game} />)} />
        </div>
      </main>
      {sheets.stack.at(-1)}
    </SheetsContext>
  );
}

function roomEntry(room: RoomListing, games: readonly ListedGame[], run: () => void): Entry {
  const game = findListed(games, room.game);
  const count = `${room.people + room.bots} ${room.isPlaying ? 'playing' : 'here'}`;
  const help = game ? `${game.title} · ${count}` : count;
  return { label: room.name, help, picture: game && <GameBadge game={game} />, run };
}

function Play({ game }: { game: ListedGame }): ReactNode {
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();

  /** Others share this daemon, so the bots get a private room, under a name that nobody has. */
  async function playAlone(): Promise<Reply> {
    const room = `Solo ${Math.floor(Math.random() * 1e6)}`;
    const reply = await connection.send({ type: 'join', room, private: true });
    return reply.ok ? playWithBots(connection, game.id) : reply;
  }

  const footer = (
    <div className="buttons">
      <button type="button" className="button primary" onClick={() => attempt(playAlone())}>
        Play with bots
      </button>
      <button
        type="button"
        className="button"
        onClick={() => attempt(connection.send({ type: 'quickPlay', game: game.id }))}
      >
        Quick play
      </button>
    </div>
  );
  return <Rules game={game} feedback={feedback} footer={footer} />;
}

function NewRoom(): ReactNode {
  const { connection, snapshot } = useSession();
  const { feedback, attempt } = useAttempts();
  const [name, setName] = useState('');
  const [isPrivate, setPrivate] = useState(false);
  const usual = ownRoomName(snapshot.you.name);
  const room = name.trim() || usual;

  return (
    <Sheet title="New room" feedback={feedback}>
      <div className="entries">
        <EntryButton
          label="Private room"
          help="Unlisted, and entered by an invitation code."
          isOn={isPrivate}
          run={() => setPrivate(!isPrivate)}
        />
      </div>
      <TextForm
        {...VERBATIM}
        label="What is the room called?"
        action="Open the room"
        placeholder={usual}
        enterKeyHint="go"
        value={name}
        onChange={setName}
        onSubmit={() => attempt(connection.send({ type: 'join', room, private: isPrivate }))}
      />
    </Sheet>
  );
}
