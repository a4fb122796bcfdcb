// What the blocks are made of.
import { phrasesOf, type Choosable, type Words } from '@parlor/core/scene';
import { useEffect, useRef, type HTMLAttributes, type ReactNode } from 'react';
import { Avatar, type Face } from '../widgets/avatar.tsx';
import { useScene, useTint } from './context.ts';

export function Phrases({ words }: { words: Words | undefined }): ReactNode {
  const { names } = useScene();
  const tintOf = useTint();
  return phrasesOf(words ?? []).map((phrase, index) => {
    const style = tintOf(phrase);
    const Tag = phrase.seat === undefined ? 'span' : 'bdi';
    return (
      <Tag key={index} className={style && 'phrase'} data-tone={phrase.tone} style={style}>
        {phrase.text ?? names[phrase.seat ?? -1]}
      </Tag>
    );
  });
}

export function SeatAvatar({ seat, face }: { seat: number; face?: Face }): ReactNode {
  const { names, tags } = useScene();
  const isBot = tags[seat] === 'bot' || tags[seat] === 'stand-in';
  return <Avatar name={names[seat] ?? ''} face={face} isBot={isBot} />;
}

interface ItemProps extends HTMLAttributes<HTMLElement> {
  readonly item: Choosable;
}

/** A button while the item can be chosen, and otherwise only a picture. */
export function Item({ item, ...props }: ItemProps): ReactNode {
  const chooser = useScene().chooser(item);
  return chooser ? <button type="button" {...props} {...chooser} /> : <div {...props} />;
}

interface PacedProps extends HTMLAttributes<HTMLDivElement> {
  readonly showAt: number | undefined;
}

/** Keeps its room until it is due, so that nothing jumps, and then scrolls into sight. */
export function Paced({ showAt, ...props }: PacedProps): ReactNode {
  const { now } = useScene();
  const element = useRef<HTMLDivElement>(null);
  const isDue = showAt !== undefined && showAt <= now;

  useEffect(() => {
    if (isDue) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isDue]);
  return <div ref={element} data-due={showAt === undefined ? undefined : isDue} {...props} />;
}
