import { rankingsOf, type Connection, type Page } from '@parlor/client';
import { isRefusal, type Refusal } from '@parlor/core';
import { roomLink } from '@parlor/core/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { connectPage, useSnapshot } from '../browser/connect.ts';
import { useMood, useTitle } from '../browser/page.ts';
import { Front, PasswordField } from '../entrance/entrance.tsx';
import { withCure } from '../entrance/refusals.ts';
import { knownPassword, RETRY_MS } from '../entrance/sign-in.ts';
import { Board, SceneProvider } from '../room/board.tsx';
import { useRoom } from '../room/context.ts';
import { Header } from '../room/header.tsx';
import { Invitation, LinkCard, useSharedRoot } from '../room/invitation.tsx';
import { Lobby } from '../room/lobby.tsx';
import { Rankings } from '../room/rankings.tsx';
import { Podium, Results } from '../room/results.tsx';
import { RoomProvider } from '../room/room-provider.tsx';
import { NO_CONTROLS } from '../scene/context.ts';
import { SessionContext } from '../session.ts';
import { FeedbackLine } from '../widgets/feedback.tsx';
import { Reconnecting } from '../widgets/reconnecting.tsx';
import { Fitted } from './fitted.tsx';

const RESULTS_MS = 20_000;

/** The shared screen, which has no name and no seat. */
export function Stage({ room }: { room: string }): ReactNode {
  const [tried, setTried] = useState({ password: knownPassword() });
  const [outcome, setOutcome] = useState<Connection | Refusal | null>(null);
  useTitle('Parlor · stage');

  useEffect(() => {
    void connectPage({ stage: room, ...tried }).then((reply) => {
      setOutcome(reply);
      const isDown = isRefusal(reply) && reply.code === 'unreachable';
      if (isDown) setTimeout(() => setTried({ ...tried }), RETRY_MS);
    });
  }, [room, tried]);

  if (outcome === null) return <Front>Setting the stage…</Front>;
  if (!isRefusal(outcome)) return <Connected connection={outcome} wanted={room} />;
  return <Refused refusal={outcome} onRetry={(password) => setTried({ password })} />;
}

function Refused(props: { refusal: Refusal; onRetry: (password?: string) => void }): ReactNode {
  const { refusal, onRetry } = props;
  const [password, setPassword] = useState('');
  return (
    <Front>
      <form
        className="panel name-form"
        onSubmit={(event) => {
          event.preventDefault();
          onRetry(password || knownPassword());
        }}
      >
        <FeedbackLine feedback={withCure(refusal)} />
        {refusal.code === 'password' && <PasswordField value={password} onChange={setPassword} />}
        <button className="button primary">Open the stage</button>
      </form>
    </Front>
  );
}

function Connected({ connection, wanted }: { connection: Connection; wanted: string }): ReactNode {
  const snapshot = useSnapshot(connection);
  const { link, room } = snapshot;
  if (link.state === 'closed' && link.reason) {
    return <Refused refusal={link.reason} onRetry={() => location.reload()} />;
  }
  return (
    <SessionContext value={{ connection, snapshot }}>
      <Reconnecting link={link} />
      {room ? (
        <RoomProvider room={room}>
          <SceneProvider controls={NO_CONTROLS}>
            <Show />
          </SceneProvider>
        </RoomProvider>
      ) : (
        <Empty wanted={wanted} />
      )}
    </SessionContext>
  );
}

function Empty({ wanted }: { wanted: string }): ReactNode {
  return (
    <Front>
      <LinkCard link={roomLink(useSharedRoot().url, wanted)}>
        <h2>Nobody is here yet. Scan to open the room.</h2>
      </LinkCard>
    </Front>
  );
}

/** Nobody is there to move on from the results, so they give way by themselves. */
function useStagePage(): Page {
  const { room, isRunning } = useRoom();
  const latest = room.results?.number;
  const [seen, setSeen] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(latest), RESULTS_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  if (isRunning) return 'match';
  if (room.night?.isOver) return 'podium';
  return seen === latest ? 'lobby' : 'results';
}

function Show(): ReactNode {
  const { room, shown } = useRoom();
  const page = useStagePage();
  const banner = page === 'match' ? shown?.banner : undefined;
  useMood(banner?.tone);

  const hasScores = page === 'match' ? !!shown?.match.scores.length : !rankingsOf(room).isBlank;
  const hasInvitation = page === 'lobby' || page === 'results';
  return (
    <div className="stage" data-page={page}>
      <Header page={page} />
      <main>
        <Fitted key={page} className="stage-main">
          {page === 'match' && <Board />}
          {page === 'lobby' && <Lobby />}
          {page === 'results' && <Results />}
          {page === 'podium' && <Podium />}
        </Fitted>
        {hasScores && page !== 'results' && (
          <Fitted className="stage-side">
            <Rankings />
          </Fitted>
        )}
        {hasInvitation && (
          <Fitted className="stage-side">
            <Invitation />
          </Fitted>
        )}
      </main>
      {banner && <footer>{banner.waiting}</footer>}
    </div>
  );
}
