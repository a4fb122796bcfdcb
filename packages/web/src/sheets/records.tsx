// Sheets that are only read.
import { ABOUT_SEALS, isProof, matchFileName } from '@parlor/client';
import type { Connection, ListedGame, Result } from '@parlor/client';
import type { Rating, RoomView } from '@parlor/core/protocol';
import { recapOf } from '@parlor/core/room/descriptions';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { download } from '../browser/page.ts';
import { useFacts } from '../facts.ts';
import { useRoom } from '../room/context.ts';
import { useSession } from '../session.ts';
import { seatsText } from '../widgets/game-list.tsx';
import { Sheet } from '../widgets/sheet.tsx';

function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ul className="reading">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

type RulesProps = Omit<ComponentProps<typeof Sheet>, 'title'> & { readonly game: ListedGame };

export function Rules({ game, ...sheet }: RulesProps): ReactNode {
  return (
    <Sheet title={game.title} {...sheet}>
      <p>
        <strong>{game.blurb}</strong> <span className="soft">{seatsText(game.table)}</span>
      </p>
      <Lines lines={game.rules} />
    </Sheet>
  );
}

export function Debrief(): ReactNode {
  return <Sections title="Debrief" type="debrief" />;
}

export function MatchRecord(): ReactNode {
  return <Sections title="Votes and roles" type="record" />;
}

function Sections(props: { title: string; type: 'debrief' | 'record' }): ReactNode {
  const reply = useFacts<'debrief' | 'record'>({ type: props.type });
  return (
    <Sheet title={props.title} feedback={reply?.ok ? null : reply}>
      {reply?.ok &&
        reply.sections.map(({ title, lines }, index) => (
          <div key={index}>
            <h3>{title}</h3>
            <Lines lines={lines} />
          </div>
        ))}
    </Sheet>
  );
}

export function Recap(): ReactNode {
  const { room, games } = useRoom();
  return (
    <Sheet title="Recap">
      <Lines lines={room.night ? recapOf(room.name, room.night, games) : []} />
    </Sheet>
  );
}

export function Seals(): ReactNode {
  const proofs = useSession().snapshot.lines.filter(isProof);
  return (
    <Sheet title="Deal seals">
      <p className="soft">{ABOUT_SEALS}</p>
      <Lines lines={proofs.map(({ text }) => text).toReversed()} />
    </Sheet>
  );
}

export function Leaderboard(): ReactNode {
  const { room, games, you } = useSession().snapshot;
  const [game, setGame] = useState(room?.game ?? games[0]?.id ?? '');
  const reply = useFacts<'leaderboard'>({ type: 'leaderboard', game });
  const { top, yours } = reply?.ok ? reply : { top: [], yours: null };

  const row = ({ name, rating, played, won }: Rating, place: number | string): ReactNode => (
    <tr key={place} aria-current={name === you.name}>
      <td>
        {place} <bdi>{name}</bdi>
      </td>
      <td>{Math.round(rating)}</td>
      <td>{played}</td>
      <td>{won}</td>
    </tr>
  );

  return (
    <Sheet title="Leaderboard" feedback={reply?.ok ? null : reply}>
      <div className="playlist">
        {games.map(({ id, title }) => (
          <button key={id} type="button" aria-pressed={id === game} onClick={() => setGame(id)}>
            {title}
          </button>
        ))}
      </div>
      {top.length === 0 ? (
        <p>Nobody is rated yet. Matches against other people count.</p>
      ) : (
        <table className="table">
          <thead>
            <tr>
              {['player', 'rating', 'played', 'won'].map((label) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {top.map((rating, index) => row(rating, index + 1))}
            {yours && !top.some(({ name }) => name === yours.name) && row(yours, '…')}
          </tbody>
        </table>
      )}
    </Sheet>
  );
}

/** Saves the room's last match as a file that `mafia-tui replay` opens. */
export async function exportMatch(connection: Connection, { results }: RoomView): Promise<Result> {
  const reply = await connection.ask<'export'>({ type: 'export' });
  if (!reply.ok) return reply;

  return download(matchFileName(results), `${JSON.stringify(reply.file)}\n`);
}
