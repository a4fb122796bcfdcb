import { PEDESTALS, tiedOffPodium, titleOf, verdictOn } from '@parlor/client';
import { placesOf } from '@parlor/core/room/descriptions';
import { counted } from '@parlor/core/text';
import type { ReactNode } from 'react';
import { Phrases } from '../scene/parts.tsx';
import { Name } from '../widgets/avatar.tsx';
import { fill } from '../widgets/colours.ts';
import { Confetti } from '../widgets/confetti.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Awards } from './awards.tsx';
import { useRoom } from './context.ts';
import { MemberAvatar, Places } from './rankings.tsx';

export function Results(): ReactNode {
  const { room, you, shown, isRunning } = useRoom();
  const { results } = room;
  if (!results) return null;
  const verdict = verdictOn(you.name, results);
  const hasPlayed = results.standings.some(({ name }) => name === you.name);
  const isOnlooker = !hasPlayed && !results.isVoid;
  const { words, tone } = isOnlooker ? { words: results.headline, tone: 'good' } : verdict;

  return (
    <div className="results">
      {tone === 'good' && <Confetti />}
      <div className="text-hero" style={{ ...fill(tone), '--letters': words.length }}>
        <h2>{words}</h2>
      </div>
      {!isOnlooker && <p className="headline">{results.headline}</p>}
      {!results.isVoid && !isRunning && (
        <p>
          <Phrases words={shown?.banner.epilogue} />
        </p>
      )}
      {!results.isVoid && <Places places={results.standings} />}
    </div>
  );
}

/** The night's best three, its awards, and how each game went. */
export function Podium(): ReactNode {
  const { room, games } = useRoom();
  if (!room.night) return null;
  const tied = tiedOffPodium(room.night);
  return (
    <div className="results">
      <Confetti />
      <h2 className="headline">What a night!</h2>
      <ol className="podium">
        {placesOf(room.night)
          .slice(0, PEDESTALS)
          .map(({ rank, name, points }) => (
            <li key={name} style={{ ...fill(`medal-${rank}`), '--rank': rank }}>
              {rank === 1 && <Icon name="crown" />}
              <MemberAvatar name={name} face="happy" />
              <Name name={name} />
              <span className="pedestal">
                <strong>{rank}</strong> {counted(points, 'point')}
              </span>
            </li>
          ))}
      </ol>
      {tied && <p className="soft">{tied}</p>}
      <Awards night={room.night} />
      <ul className="played">
        {room.night.played.map(({ game, headline }, index) => (
          <li key={index}>
            <span className="soft">{titleOf(games, game)}:</span> {headline}
          </li>
        ))}
      </ul>
    </div>
  );
}
