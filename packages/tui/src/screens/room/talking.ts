import { audienceOnEdit, commandFor, type ChatDraft, type Hearers } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { useState } from 'react';
import type { Feedback } from '../../drawing/index.ts';
import { on } from '../../keys/binding.ts';
import { TEXT } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import { useAttempts } from '../../widgets/attempt.ts';
import { useField, type Field } from '../../widgets/field.ts';
import { useSession } from '../session.ts';

const REMEMBERED_LINES = 50;

/** Whether a line is heard would tell a streamer's role, so none is sent. */
const MASKED = refuse('masked', 'Press F2 to chat now.');

export interface Talking {
  readonly field: Field;
  readonly feedback: Feedback | null;
  /** Puts text that was not written as chat into the history, where nothing is lost or said. */
  readonly keep: (text: string) => void;
}

interface History {
  /** The latest first. */
  readonly said: readonly ChatDraft[];
  readonly index: number;
  /** The draft that a recalled line has replaced. */
  readonly unsent?: ChatDraft;
}

function withSecondTry(refusal: Refusal): Refusal {
  return { ...refusal, message: `${refusal.message} Enter sends it.` };
}

/** The chat's text field, with a history like a shell's. A draft knows whom it was written for. */
export function useTalking(
  hearers: Hearers & { readonly isMasked: boolean },
  isFocused: boolean,
): Talking {
  const { connection } = useSession();
  const { feedback, attempt, clear } = useAttempts();
  const { isMasked, heardBy, audience } = hearers;
  // A refusal holds only for the channel that it was given under.
  const channel = isMasked ? 'masked' : heardBy;
  const [lastChannel, setLastChannel] = useState(channel);
  if (channel !== lastChannel) {
    setLastChannel(channel);
    clear();
  }

  const [writtenFor, setWrittenFor] = useState<string | null>(null);
  const [history, setHistory] = useState<History>({ said: [], index: -1 });
  const field: Field = useField({
    isEnabled: isFocused,
    onEdit() {
      clear();
      setWrittenFor(audienceOnEdit({ text: field.text, audience: writtenFor }, hearers));
    },
  });

  function remember(line: ChatDraft): void {
    setHistory({ said: [line, ...history.said].slice(0, REMEMBERED_LINES), index: -1 });
  }

  async function send(): Promise<void> {
    const draft = field.text.trim();
    if (draft === '') return field.set('');
    const command = isMasked ? MASKED : commandFor({ text: draft, audience: writtenFor }, hearers);
    if (isRefusal(command)) {
      if (command.code !== 'audience-widened') return attempt(command);
      setWrittenFor(audience);
      return attempt(withSecondTry(command));
    }

    field.set('');
    setWrittenFor(null);
    remember({ text: draft, audience: writtenFor });
    const reply = await connection.send(command);
    if (reply.ok) return attempt(reply);

    const isWarned = reply.code === 'audience-widened';
    const meant = isWarned ? (connection.snapshot.room ?? hearers).audience : writtenFor;
    field.restore(draft);
    setWrittenFor((newer) => newer ?? meant);
    attempt(isWarned ? withSecondTry(reply) : reply);
  }

  function recall(key: string): void {
    const index = history.index + (key === 'up' ? 1 : -1);
    if (index < -1 || index >= history.said.length) return;
    const unsent =
      history.index === -1 ? { text: field.text, audience: writtenFor } : history.unsent;
    const line = history.said[index] ?? unsent;
    setHistory({ ...history, index, unsent });
    field.set(line?.text ?? '');
    setWrittenFor(line?.audience ?? null);
  }

  useKeys(isFocused ? [on(TEXT.submit, () => void send()), on(TEXT.recall, recall)] : []);
  return { field, feedback, keep: (text) => remember({ text, audience: '' }) };
}
