import { isRefusal, MAX_CHAT_LENGTH, refuse, type Refusal } from '@parlor/core';
import type { Command } from '@parlor/core/protocol';
import { hasWidened, refuseWidened } from '@parlor/core/room';
import { parseText } from '@parlor/core/text';
import { useState } from 'react';
import { audienceOf, narrowed, sayTo, type Hearers } from '../../client/audience.ts';
import type { Feedback } from '../../drawing/index.ts';
import { on } from '../../keys/binding.ts';
import { TEXT } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import { useAttempts } from '../../widgets/attempt.ts';
import { useField, type Field } from '../../widgets/field.ts';
import { useSession } from '../session.ts';

const REMEMBERED_LINES = 50;
export const WHISPER = /^\/w(?:hisper)?\s+(\S+)\s+(.*)$/i;

/** A line that begins with a slash is never said aloud, lest a mistyped whisper reach everyone. */
function commandOf(draft: string, hearers: Hearers): Command | Refusal {
  const [, to, words = draft] = WHISPER.exec(draft) ?? [];
  if (to === undefined && /^\/\p{L}/u.test(draft)) {
    return refuse('usage', 'To whisper, write /w name text');
  }
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  return to === undefined ? sayTo(hearers, text) : { type: 'whisper', to, text };
}

/** Whether a line is heard would tell a streamer's role, so none is sent. */
const VEILED = refuse('veiled', 'Press F2 to chat now.');

export interface Audience extends Hearers {
  readonly isVeiled: boolean;
}

export interface Talking {
  readonly field: Field;
  readonly feedback: Feedback | null;
  /** Puts text that was not written as chat into the history, where nothing is lost or said. */
  readonly keep: (text: string) => void;
}

interface Written {
  readonly text: string;
  readonly audience: string | null;
}

interface History {
  /** The latest first. */
  readonly said: readonly Written[];
  readonly index: number;
  /** The draft that a recalled line has replaced. */
  readonly unsent?: Written;
}

function withSecondTry(refusal: Refusal): Refusal {
  return { ...refusal, message: `${refusal.message} Enter sends it.` };
}

/** The chat's text field, with a history like a shell's. A draft knows whom it was written for. */
export function useTalking(hearers: Audience, isFocused: boolean): Talking {
  const { connection } = useSession();
  const { feedback, attempt, clear } = useAttempts();
  const { isVeiled, heardBy } = hearers;
  const audience = audienceOf(hearers);
  // A refusal holds only for the channel that it was given under.
  const channel = isVeiled ? 'veiled' : heardBy;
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
      setWrittenFor(field.text === '' ? audience : narrowed(writtenFor ?? audience, audience));
    },
  });

  function remember(line: Written): void {
    setHistory({ said: [line, ...history.said].slice(0, REMEMBERED_LINES), index: -1 });
  }

  async function send(): Promise<void> {
    const draft = field.text.trim();
    if (draft === '') return field.set('');
    const command = isVeiled ? VEILED : commandOf(draft, hearers);
    if (isRefusal(command)) return attempt(command);
    if (command.type === 'say' && hasWidened(writtenFor ?? audience, audience)) {
      setWrittenFor(audience);
      return attempt(withSecondTry(refuseWidened(heardBy)));
    }

    field.set('');
    setWrittenFor(null);
    remember({ text: draft, audience: writtenFor });
    const reply = await connection.send(command);
    if (reply.ok) return attempt(reply);

    const isWarned = reply.code === 'audience-widened';
    const meant = isWarned ? audienceOf(connection.snapshot.room ?? hearers) : writtenFor;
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
