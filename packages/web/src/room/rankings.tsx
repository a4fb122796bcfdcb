import { rankingsOf, type Place } from '@parlor/client';
import type { ReactNode } from 'react';
import { Avatar, Name, type Face } from '../widgets/avatar.tsx';
import { Icon } from '../widgets/icon.tsx';
import { useRoom } from './context.ts';

const MOST_PLACES = 50;

export function MemberAvatar({ name, face }: { name: string; face?: Face }): ReactNode {
  const { members } = useRoom().room;
  const isBot = Object.values(members).some((member) => member.isBot && member.name === name);
  return <Avatar name={name} face={face} isBot={isBot} />;
}

/** The first places, and always the viewer's own. */
export function Places(props: { places: readonly Place[]; isBlank?: boolean }): ReactNode {
  const { places, isBlank } = props;
  const { you } = useRoom();
  const shown = places.filter(({ name }, index) => index < MOST_PLACES || name === you.name);
  return (
    <ol className="places">
      {shown.map(({ rank, name, score, won }, index) => (
        <li key={name} aria-current={name === you.name} style={{ '--index': index }}>
          {!isBlank && <span className="rank">{rank}</span>}
          <MemberAvatar name={name} face={won ? 'happy' : 'calm'} />
          <Name name={name} />
          {won && <Icon name="crown" />}
          {won && <span className="unseen">winner</span>}
          {!isBlank && <span className="score">{score}</span>}
        </li>
      ))}
    </ol>
  );
}

export function Rankings(): ReactNode {
  const rankings = rankingsOf(useRoom().room);
  return (
    <section className="rankings" aria-label="Rankings" tabIndex={0}>
      <h2>{rankings.title}</h2>
      <Places {...rankings} />
    </section>
  );
}
