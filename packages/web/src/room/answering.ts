import { costlyText, isPrivateLine, type ShownChoice, type ShownPrompt } from '@parlor/client';
import { isRefusal, refuse } from '@parlor/core';
import type { Choosable } from '@parlor/core/scene';
import { parseText } from '@parlor/core/text';
import { useEffect, useEffectEvent, useState } from 'react';
import * as z from 'zod';
import { useRemembered } from '../browser/storage.ts';
import type { Chooser, Controls } from '../scene/context.ts';
import { useAttempts, type Feedback } from '../widgets/feedback.tsx';
import { useRoom } from './context.ts';

const NOT_CHAT = refuse('not-chat', 'This field is your answer. Open the chat to whisper.');

/** Text, and the question that it was written for. */
const draftSchema = z.object({ topic: z.string().nullable(), text: z.string() });
const notesSchema = z.object({ match: z.string(), struck: z.array(z.string()) });

/** What has had the first of its two taps. */
interface Pending {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

/** One answer, which the prompt and the scene make together. */
export interface Answering extends Controls {
  readonly feedback: Feedback | null;
  readonly pending: Pending | null;
  readonly chooserFor: (choice: ShownChoice) => Chooser;
  readonly type: (text: string) => void;
  readonly submit: () => void;
}

export function useAnswering(prompt: ShownPrompt, initial: Feedback | null): Answering {
  const { feedback, attempt, clear } = useAttempts(initial);
  const { room, you } = useRoom();
  const match = `${you.id} ${room.name} ${room.match?.number}`;
  const [notes, setNotes] = useRemembered('notes', notesSchema, { match, struck: [] });
  const struck = notes.match === match ? notes.struck : [];

  const [pending, setPending] = useState<Pending | null>(null);
  const [lastPrompt, setLastPrompt] = useState(prompt.id);
  if (lastPrompt !== prompt.id) {
    setLastPrompt(prompt.id);
    setPending(null);
    clear();
  }

  // Not the prompt's id: that changes with each guess, while the next one is being typed.
  const topic = room.prompt?.text ? `${match} ${room.prompt.question}` : null;
  const [draft, setDraft] = useRemembered('answer', draftSchema, { topic, text: '' });
  const typed = draft.topic === topic || draft.topic === null ? draft.text : '';
  const type = (text: string): void => setDraft({ topic, text });

  const followTopic = useEffectEvent(() => {
    const isLate = draft.text !== '' && typed === '' && draft.topic?.startsWith(match);
    if (isLate) attempt(refuse('too-late', `That question closed. Not sent: ${draft.text}`));
    if (draft.text !== '') type(topic === null ? '' : typed);
  });
  useEffect(() => followTopic(), [topic]);

  function chooserOf(key: string, label: string, needsTwo: boolean, act: () => void): Chooser {
    const run = (): void => {
      setPending(null);
      act();
    };
    if (!needsTwo) return { onClick: run };
    if (pending?.key === key) return { onClick: run, 'aria-pressed': true };
    return {
      'aria-pressed': false,
      onClick() {
        clear();
        setPending({ key, label, run });
      },
    };
  }

  function chooserFor(choice: ShownChoice, confirm = false): Chooser {
    return chooserOf(`choice ${choice.key}`, choice.label, confirm || !!choice.confirm, () => {
      // What the player's own choice closes or rewords has not run out of time.
      if (typed !== '') setDraft({ topic: null, text: typed });
      attempt(choice.run());
    });
  }

  function chooser({ answer, confirm = false }: Choosable): Chooser | undefined {
    if (!answer) return undefined;
    if ('choice' in answer) {
      const choice = prompt.choices.find(({ key }) => key === answer.choice);
      return choice && chooserFor(choice, confirm);
    }
    const { write } = prompt;
    const { text } = answer;
    const label = `${text}, which would cost you`;
    return (
      prompt.text && write && chooserOf(`text ${text}`, label, confirm, () => attempt(write(text)))
    );
  }

  async function submit(): Promise<void> {
    if (!prompt.text || !prompt.write) return;
    const text = isPrivateLine(typed) ? NOT_CHAT : parseText(typed, prompt.text.maxLength);
    if (isRefusal(text)) return attempt(text);

    const costly = costlyText(room.match?.scene ?? [], text);
    if (costly !== null && pending?.key !== `text ${costly}`) {
      type('');
      return chooser({ answer: { text: costly }, confirm: true })?.onClick();
    }

    setPending(null);
    type('');
    const result = await prompt.write(text);
    if (!result.ok && !prompt.text.dropsRefused) type(typed);
    attempt(result);
  }

  function strike(label: string): void {
    const others = struck.filter((one) => one !== label);
    setNotes({ match, struck: struck.includes(label) ? others : [...others, label] });
  }

  return {
    feedback,
    pending,
    chooser,
    chooserFor,
    typed,
    type,
    struck,
    strike,
    submit: () => void submit(),
  };
}
