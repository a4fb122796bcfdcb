import { plainWords, type PlayerItem, type PlayersBlock, type Words } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { Name, type Face } from '../widgets/avatar.tsx';
import { Icon } from '../widgets/icon.tsx';
import { useScene, useTint } from './context.ts';
import { Item, Phrases, SeatAvatar } from './parts.tsx';

/** More tiles than this share rows evenly on a wide screen, and shrink on a phone. */
const MOST_ACROSS = 6;

const FACES = { thinking: 'thinking', done: 'happy', out: 'out', spotlight: 'alarmed' } as const;

export function Players({ block }: { block: PlayersBlock }): ReactNode {
  const { players, kind, tallyMax } = block;
  const hasQuotes = players.some(({ quote }) => quote);
  const rows = Math.max(1, Math.ceil(players.length / MOST_ACROSS));
  const across = Math.ceil(players.length / rows);
  const layout = kind ?? (hasQuotes ? 'speakers' : 'tiles');
  return (
    <ul
      className={`players players-${layout}`}
      data-many={players.length > MOST_ACROSS}
      data-across={across}
      style={{ '--across': across }}
    >
      {players.map((player) => (
        <li key={player.seat} data-state={player.state}>
          {kind === 'checklist' && <Check player={player} />}
          {kind === 'progress' && <Progress player={player} most={tallyMax ?? 1} />}
          {kind === undefined && <Player player={player} />}
        </li>
      ))}
    </ul>
  );
}

function Portrait({ player: { seat, state } }: { player: PlayerItem }): ReactNode {
  const { isNight } = useScene();
  const resting: Face = isNight ? 'asleep' : 'calm';
  return <SeatAvatar seat={seat} face={state ? FACES[state] : resting} />;
}

function PlayerName({ seat }: { seat: number }): ReactNode {
  const { names, tags, seat: own } = useScene();
  const tag = seat === own ? 'you' : tags[seat];
  return (
    <span className="player-name">
      <Name name={names[seat] ?? ''} />{' '}
      {tag && <small className={tag === 'bot' ? 'unseen' : 'tag'}>{tag}</small>}
    </span>
  );
}

/** Single digits, such as rolls on show, are drawn as pieces rather than as small print. */
function isHand(status: Words | undefined): boolean {
  return typeof status === 'object' && /^\d(?: \d)*$/.test(plainWords(status, []));
}

function Player({ player }: { player: PlayerItem }): ReactNode {
  const { seat, status, brief, badges = [], tally, pointsAt, quote } = player;
  const tintOf = useTint();
  return (
    <Item item={player} className="player" style={tintOf({ seat })}>
      <Portrait player={player} />
      <span className="player-facts">
        <PlayerName seat={seat} />
        {badges.map((badge, index) => (
          <span key={index} className="badge" style={tintOf(badge)}>
            <Phrases words={badge} />
          </span>
        ))}
        {pointsAt === undefined ? (
          <span className="player-status" data-hand={isHand(status)}>
            <Phrases words={status ?? brief} />
          </span>
        ) : (
          <span className="player-status points-at">
            <Icon name="right" />
            <span className="unseen">picks </span>
            <Phrases words={{ seat: pointsAt }} />
          </span>
        )}
      </span>
      {tally !== undefined && (
        <span key={tally} className="tally">
          {tally}
        </span>
      )}
      {quote && <q dir="auto">{quote}</q>}
    </Item>
  );
}

function Check({ player }: { player: PlayerItem }): ReactNode {
  const { seat, state } = player;
  return (
    <Item item={player} className="check" style={useTint()({ seat })}>
      <Portrait player={player} />
      <PlayerName seat={seat} />
      {state === 'done' && <Icon name="check" />}
      <span className="unseen">{state}</span>
    </Item>
  );
}

function Progress({ player, most }: { player: PlayerItem; most: number }): ReactNode {
  const { seat, state, status, tally = 0 } = player;
  return (
    <Item item={player} className="progress" style={useTint()({ seat })}>
      <Portrait player={player} />
      <PlayerName seat={seat} />
      <span className="player-status">
        {status ? <Phrases words={status} /> : `${tally}/${most}`}
        {state === 'done' && !status && <Icon name="check" />}
        <span className="unseen">{state}</span>
      </span>
      <span className="gauge" style={{ '--part': tally / most }} />
    </Item>
  );
}
