import type { TrackBlock } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { Icon } from '../widgets/icon.tsx';
import { useTint } from './context.ts';

export function Track({ block: { steps } }: { block: TrackBlock }): ReactNode {
  const tintOf = useTint();
  return (
    <ol className="track" data-labelled={steps.some(({ label }) => label)}>
      {steps.map((step, index) => (
        <li key={index} data-state={step.state} style={tintOf(step)}>
          {step.label}
          {step.state === 'done' && !step.label && (
            <Icon name={step.tone === 'bad' ? 'close' : 'check'} />
          )}
          <span className="unseen"> {step.state}</span>
        </li>
      ))}
    </ol>
  );
}
