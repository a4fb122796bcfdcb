import { attendance, changedSettings, memberTags, queuePlace, titleOf } from '@parlor/client';
import { membersOf, type KnownMember } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { Avatar, Name } from '../widgets/avatar.tsx';
import { groupFill } from '../widgets/colours.ts';
import { GameBadge, seatsText } from '../widgets/game-list.tsx';
import { Icon } from '../widgets/icon.tsx';
import { useRoom } from './context.ts';

/** A larger crowd is counted. */
const MOST_FACES = 48;

/** `children` are the buttons under the game. */
export function Lobby({ children }: { children?: ReactNode }): ReactNode {
  const situation = useRoom();
  const { room, queue, chosen } = situation;
  const place = queuePlace(situation);
  const others = membersOf(room).filter((member) => member.place !== 'queued');
  const seats = chosen?.table.maxSeats ?? Infinity;
  const club = attendance(situation);

  return (
    <div className="lobby">
      {club !== null && (
        <p className="attendance soft">
          <strong>Club:</strong> {club}
        </p>
      )}
      <NextGame />
      <Playlist />
      <h2>
        Lobby queue{' '}
        <small>
          {place > 0 ? `you are number ${place} of ${queue.length}` : `${queue.length} waiting`}
        </small>
      </h2>
      <Crowd
        members={queue.slice(0, seats)}
        missing={(chosen?.table.minSeats ?? 0) - queue.length}
      />
      {queue.length > seats && <h2>No seat in this match</h2>}
      <Crowd members={queue.slice(seats)} />
      {others.length > 0 && <h2>Not queued</h2>}
      <Crowd members={others} />
      {children}
    </div>
  );
}

function NextGame(): ReactNode {
  const situation = useRoom();
  if (!situation.chosen) return null;
  const { game, table } = situation.chosen;
  return (
    <div className="game-box" style={groupFill(game.position)}>
      <GameBadge game={game} />
      <div>
        <strong>{game.title}</strong> <small>{seatsText(table)}</small>
        <span className="blurb">{game.blurb}</span>
        <Preview />
        <p className="soft">{changedSettings(situation).join(', ')}</p>
      </div>
    </div>
  );
}

/** What the options come to for those who are queued. */
export function Preview(): ReactNode {
  const { preview } = useRoom().room;
  if (!preview) return null;
  return (
    <p className={preview.isFault ? 'feedback' : 'soft'} data-ok={!preview.isFault}>
      {preview.isExample && !preview.isFault && 'For example, '}
      {preview.text}
    </p>
  );
}

function Playlist(): ReactNode {
  const { room, games } = useRoom();
  if (!room.night) return null;
  const next = room.night.played.length;
  return (
    <ol className="playlist" aria-label="Playlist">
      {room.night.games.map((game, index) => (
        <li key={index} aria-current={index === next}>
          {index < next && <Icon name="check" />}
          {titleOf(games, game)}
        </li>
      ))}
    </ol>
  );
}

/** With an empty chair for each player whom the game still needs. */
function Crowd(props: { members: readonly KnownMember[]; missing?: number }): ReactNode {
  const { members, missing = 0 } = props;
  const { room, you } = useRoom();
  if (members.length === 0 && missing <= 0) return null;

  return (
    <ul className="crowd">
      {members.slice(0, MOST_FACES).map((member, index) => (
        <li key={member.id} style={{ '--index': index }}>
          <Avatar
            name={member.name}
            isBot={member.isBot}
            face={member.isAway ? 'asleep' : 'happy'}
          />
          <Name name={member.name} />
          <small>
            {[...(member.id === you.id ? ['you'] : []), ...memberTags(member, room)].join(' · ')}
          </small>
        </li>
      ))}
      {members.length > MOST_FACES && <li>and {members.length - MOST_FACES} more</li>}
      {Array.from({ length: missing }, (_, index) => (
        <li key={index}>
          <span className="chair" />
          <small>needed</small>
        </li>
      ))}
    </ul>
  );
}
