import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { Icon } from './icon.tsx';

/** Autocorrect spoils names and codes. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

/** Safari ends a composition before the Enter that ended it, and marks that key with this code. */
const COMPOSING_KEY = 229;

export function ignoreComposingEnter(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}

interface TextFormProps extends Omit<ComponentProps<'input'>, 'onChange' | 'onSubmit'> {
  readonly label: string;
  /** The button's name. */
  readonly action: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly onSubmit: () => void;
}

/** One field and its button. */
export function TextForm(props: TextFormProps): ReactNode {
  const { label, action, onChange, onSubmit, ...input } = props;
  return (
    <form
      className="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <input
        type="text"
        aria-label={label}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={ignoreComposingEnter}
        {...input}
      />
      <button
        className="button primary"
        aria-label={action}
        disabled={input.disabled}
        // The field keeps the focus, so that a phone's keyboard stays up.
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name="right" />
      </button>
    </form>
  );
}
