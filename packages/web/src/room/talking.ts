import { audienceOnEdit, commandFor } from '@parlor/client';
import { isRefusal, type Refusal } from '@parlor/core';
import { useRef } from 'react';
import * as z from 'zod';
import { useRemembered } from '../browser/storage.ts';
import { useSession } from '../session.ts';
import { useAttempts, type Feedback } from '../widgets/feedback.tsx';
import { useRoom } from './context.ts';

const draftSchema = z.object({
  room: z.string(),
  text: z.string(),
  audience: z.string().nullable(),
});

export interface Talking {
  readonly text: string;
  readonly feedback: Feedback | null;
  readonly type: (text: string) => void;
  readonly submit: () => void;
}

/** The chat's text field. A draft knows whom it was written for, across a reload too. */
export function useTalking(): Talking {
  const { connection } = useSession();
  const { room, you } = useRoom();
  const { feedback, attempt, clear } = useAttempts();
  const blank = { room: `${you.id} ${room.name}`, text: '', audience: null };
  const [stored, setDraft] = useRemembered('chat', draftSchema, blank);
  const draft = stored.room === blank.room ? stored : blank;
  const hasTypedOn = useRef(false);

  /** Puts the line back. Once its writer knows who would hear it, a second try sends it. */
  function decline(refusal: Refusal): void {
    if (refusal.code !== 'audience-widened') {
      setDraft(draft);
      return attempt(refusal);
    }
    setDraft({ ...draft, audience: (connection.snapshot.room ?? room).audience });
    attempt({ ...refusal, message: `${refusal.message} Send it again if you mean it.` });
  }

  async function submit(): Promise<void> {
    const text = draft.text.trim();
    if (text === '') return;
    const command = commandFor({ ...draft, text }, room);
    if (isRefusal(command)) return decline(command);

    setDraft(blank);
    hasTypedOn.current = false;
    const reply = await connection.send(command);
    if (reply.ok) return clear();
    if (!hasTypedOn.current) return decline(reply);
    attempt({ ...reply, message: `Not sent: "${text}". ${reply.message}` });
  }

  function type(text: string): void {
    clear();
    hasTypedOn.current = text !== '';
    setDraft({ ...draft, text, audience: audienceOnEdit(draft, room) });
  }

  return { text: draft.text, feedback, type, submit: () => void submit() };
}
