import { MAX_NAME_LENGTH, type Refusal } from '@parlor/core';
import { isInvitation, transferIn } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { Avatar } from '../widgets/avatar.tsx';
import { FeedbackLine } from '../widgets/feedback.tsx';
import { Logo } from '../widgets/logo.tsx';
import { ignoreComposingEnter, VERBATIM } from '../widgets/text-form.tsx';
import { withCure } from './refusals.ts';
import { knownPlayer, type SignIn, type EntrancePage } from './sign-in.ts';

/** The page around whatever is said before or after a connection. */
export function Front({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="front">
      <Logo />
      {children}
    </main>
  );
}

export function Entrance(props: SignIn & { step: Exclude<EntrancePage, { at: 'in' }> }): ReactNode {
  const { step } = props;
  return (
    <Front>
      {step.at === 'returning' ? (
        <p role="status">Finding your seat…</p>
      ) : (
        <NameForm {...props} refusal={step.refusal} />
      )}
    </Front>
  );
}

function greeting(room: string | null): string {
  if (room === null) return 'Game night starts here.';
  return isInvitation(room) ? 'You are invited!' : `Come on in to ${room}.`;
}

function suggestionIn(refusal: Refusal | undefined): string | null {
  return refusal && 'suggestion' in refusal ? String(refusal.suggestion) : null;
}

function NameForm(props: SignIn & { refusal: Refusal | undefined }): ReactNode {
  const { room, credentials, isBusy, submit, refusal } = props;
  const [name, setName] = useState(credentials.name ?? '');
  const [code, setCode] = useState(credentials.transfer ?? null);
  const [password, setPassword] = useState(credentials.password ?? '');
  const [needsPassword, setNeedsPassword] = useState(false);
  if (refusal?.code === 'password' && !needsPassword) setNeedsPassword(true);
  const suggestion = suggestionIn(refusal);
  const replaced = code === null ? null : knownPlayer();

  function enterAs(chosen: string): void {
    const who =
      code === null
        ? { name: chosen.trim(), token: credentials.token }
        : { transfer: transferIn(code) };
    submit({ ...who, password: password || undefined });
  }

  return (
    <form
      className="panel name-form"
      onSubmit={(event) => {
        event.preventDefault();
        enterAs(name);
      }}
    >
      <Avatar key={name} name={name} face={name === '' ? 'calm' : 'happy'} />
      <h2>{greeting(room)}</h2>
      <label>
        {code === null ? 'Your name' : 'The code on your other device'}
        <input
          {...VERBATIM}
          type="text"
          autoFocus
          autoComplete="off"
          enterKeyHint="go"
          dir="auto"
          placeholder={code === null ? `Up to ${MAX_NAME_LENGTH} letters` : 'ABCD-EFGH'}
          value={code ?? name}
          onChange={({ target }) => (code === null ? setName : setCode)(target.value)}
          onKeyDown={ignoreComposingEnter}
        />
      </label>
      {replaced && (
        <p role="note">
          This browser plays as <bdi>{replaced.name}</bdi>. If the code is another player's, it
          forgets that name and its clubs.
        </p>
      )}
      {needsPassword && <PasswordField value={password} onChange={setPassword} />}
      <FeedbackLine feedback={refusal && withCure(refusal)} />
      <button className="button primary" aria-busy={isBusy}>
        Join
      </button>
      {replaced && (
        <button type="button" className="button" onClick={() => submit(replaced)}>
          Stay {replaced.name}
        </button>
      )}
      {suggestion && (
        <button type="button" className="button" onClick={() => enterAs(suggestion)}>
          Join as {suggestion}
        </button>
      )}
      <button type="button" className="link" onClick={() => setCode(code === null ? '' : null)}>
        {code === null ? 'Continue from another device' : 'Give a name instead'}
      </button>
    </form>
  );
}

export function PasswordField(props: {
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <label>
      Password
      <input
        type="password"
        autoFocus
        autoComplete="current-password"
        enterKeyHint="go"
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </label>
  );
}

export function Goodbye(props: { reason: Refusal | null; onResume: () => void }): ReactNode {
  const { reason, onResume } = props;
  const isReplaced = reason?.code === 'replaced';
  return (
    <Front>
      <div className="panel name-form">
        <Avatar name="" face="asleep" />
        <h2>{isReplaced ? 'Your seat is open in another tab or device' : 'Disconnected'}</h2>
        <p role="alert">{reason && withCure(reason).message}</p>
        <button type="button" className="button primary" onClick={onResume}>
          {isReplaced ? 'Play here instead' : 'Try again'}
        </button>
      </div>
    </Front>
  );
}
