import { useState, type ReactNode } from 'react';
import { Icon, IconButton } from './icon.tsx';

/** A row of a menu. */
export interface Entry {
  readonly label: string;
  readonly help?: string;
  /** What it would cost. It is shown at the first tap, and the second one runs it. */
  readonly confirm?: string;
  /** Makes it a switch. */
  readonly isOn?: boolean;
  readonly picture?: ReactNode;
  readonly run: () => void;
}

/** An entry is left out where the player may not use it. */
export type MaybeEntry = Entry | false | null | undefined;

interface EntriesProps {
  readonly title?: string;
  readonly entries: readonly MaybeEntry[];
  readonly children?: ReactNode;
}

export function Entries({ title, entries, children }: EntriesProps): ReactNode {
  const offered = entries.flatMap((entry) => entry || []);
  if (offered.length === 0 && !children) return null;
  return (
    <div className="entries">
      {title && <h3>{title}</h3>}
      {children}
      {offered.map((entry) => (
        <EntryButton key={entry.label} {...entry} />
      ))}
    </div>
  );
}

export function EntryButton({ label, help, confirm, isOn, picture, run }: Entry): ReactNode {
  const [isWarned, setWarned] = useState(false);
  const isSwitch = isOn !== undefined;
  return (
    <button
      type="button"
      className="entry"
      role={isSwitch ? 'switch' : undefined}
      aria-checked={isOn}
      data-warned={isWarned}
      onClick={confirm && !isWarned ? () => setWarned(true) : run}
      onBlur={() => setWarned(false)}
    >
      {picture}
      <span className="entry-words">
        <bdi>{label}</bdi>
        <small aria-live="polite">{isWarned ? `${confirm} Tap again to confirm.` : help}</small>
      </span>
      {isSwitch ? <span className="switch" /> : <Icon name="next" />}
    </button>
  );
}

interface StepperProps {
  readonly label: string;
  readonly help?: string;
  readonly value: string;
  /** Absent for someone who may only look. */
  readonly onStep?: (step: -1 | 1) => void;
}

export function Stepper({ label, help, value, onStep }: StepperProps): ReactNode {
  return (
    <div className="entry" role="group" aria-label={label}>
      <span className="entry-words">
        {label}
        <small>{help}</small>
      </span>
      <span className="stepper">
        {onStep && <IconButton icon="minus" label={`${label}: less`} onClick={() => onStep(-1)} />}
        <output>{value}</output>
        {onStep && <IconButton icon="plus" label={`${label}: more`} onClick={() => onStep(1)} />}
      </span>
    </div>
  );
}
