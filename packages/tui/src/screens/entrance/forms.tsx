import type { ListedGame } from '@parlor/client';
import { isRefusal, MAX_NAME_LENGTH, type Refusal } from '@parlor/core';
import { parseName } from '@parlor/core/text';
import type { ReactNode } from 'react';
import { DEFAULT_ADDRESS, splitLink } from '../../network/address.ts';
import type { Platform } from '../../platform.ts';
import type { Size } from '../../terminal/terminal.ts';
import { FormPane } from '../../widgets/form-pane.tsx';
import type { EntrancePage, Steps } from './steps.ts';

export interface CardProps extends Steps {
  readonly size: Size;
  readonly platform: Platform;
  /** This machine's, or null while they are being fetched. */
  readonly games: readonly ListedGame[] | Refusal | null;
  readonly onBack: () => void;
  readonly onExit: () => void;
}

export type PlanCardProps = CardProps & {
  readonly step: Extract<EntrancePage, { at: 'name' | 'password' | 'failed' }>;
};

export function AddressCard({ size, platform, headFor, onBack }: CardProps): ReactNode {
  const { servers } = platform.preferences;
  const usual = servers[0] ?? DEFAULT_ADDRESS;

  function submit(text: string): void {
    const { address, ...more } = splitLink(text.trim() || usual);
    headFor({ kind: 'join', address }, more);
  }

  return (
    <FormPane
      title="Join"
      size={size}
      question="Where is the game? Its host can tell you the address."
      action="Connect"
      placeholder={usual}
      suggestions={servers}
      help="To continue from another device, add its code."
      onSubmit={submit}
      onBack={onBack}
    />
  );
}

export function NameCard({ size, step, go, onBack }: PlanCardProps): ReactNode {
  const { plan, refusal } = step;
  // A remembered or suggested name is taken by Enter alone, and typing replaces it.
  const isBad = refusal?.code === 'bad-name';
  const usual = isBad ? '' : plan.name;
  const isReturning = usual !== '' && !refusal && plan.destination.kind !== 'solo';

  function submit(text: string): void {
    const name = parseName(text.trim() || usual);
    go(
      isRefusal(name)
        ? { at: 'name', plan, refusal: name }
        : { at: 'entering', plan: { ...plan, name } },
    );
  }

  return (
    <FormPane
      title="Your name"
      size={size}
      question="What should the others call you?"
      action="Enter"
      initial={isBad ? plan.name : ''}
      placeholder={usual}
      help={
        isReturning
          ? `For a second player on this machine, type another name: ${usual} would move here from any other terminal.`
          : `One word of up to ${MAX_NAME_LENGTH} letters or digits.`
      }
      maxLength={MAX_NAME_LENGTH}
      feedback={refusal}
      onSubmit={submit}
      onBack={onBack}
    />
  );
}

export function PasswordCard({ size, step, go, onBack }: PlanCardProps): ReactNode {
  return (
    <FormPane
      isSecret
      title="Password"
      size={size}
      question="This game night has a password. Its host can tell you."
      action="Enter"
      feedback={step.refusal}
      onSubmit={(password) => go({ at: 'entering', plan: { ...step.plan, password } })}
      onBack={onBack}
    />
  );
}
