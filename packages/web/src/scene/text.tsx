import { plainWords, type TextBlock } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { Icon } from '../widgets/icon.tsx';
import { useScene, useTint } from './context.ts';
import { Phrases } from './parts.tsx';

export function Text({ block }: { block: TextBlock }): ReactNode {
  const { lines, kind = 'caption', tone, icon } = block;
  const { names } = useScene();
  const tintOf = useTint();
  const plain = lines.map((line) => plainWords(line, names));
  const letters = Math.max(1, ...plain.map(({ length }) => length));

  // New words make a new element, which makes its entrance again.
  return (
    <div
      key={kind === 'hero' || kind === 'question' ? plain.join() : undefined}
      className={`text-${kind}`}
      data-tone={tone}
      style={{ ...tintOf({ tone }), '--letters': letters }}
    >
      {icon && <Icon name={icon} />}
      <div>
        {lines.map((line, index) => (
          <p key={index}>
            <Phrases words={line} />
          </p>
        ))}
      </div>
    </div>
  );
}
