import { isAnswerable, type ShownPrompt } from '@parlor/client';
import type { Scene } from '@parlor/core/scene';
import { useState } from 'react';
import { useAnswering, type AnswerInProgress } from './answering.ts';
import { useTalking, type Talking } from './talking.ts';
import { useTypingOn } from './typing-on.ts';

type FocusedPane = 'prompt' | 'chat';

export interface Focus {
  /** The pane that has the keys; neither while a dialog is open. */
  readonly pane: FocusedPane | null;
  readonly moveTo: (pane: FocusedPane) => void;
  readonly answering: AnswerInProgress;
  readonly talking: Talking;
}

/** Shares the keys between the prompt and the chat, and holds the draft of each. */
export function useFocus(
  prompt: ShownPrompt,
  hearers: Parameters<typeof useTalking>[0],
  hasDialog: boolean,
  scene: Scene,
): Focus {
  const [wish, setWish] = useState({ prompt: prompt.id, isOnPrompt: prompt.isPressing });
  const talking = useTalking(hearers, !hasDialog && !wish.isOnPrompt);
  const answering = useAnswering(prompt, !hasDialog && wish.isOnPrompt, talking.keep, scene);
  const canAnswer = isAnswerable(answering.prompt);
  const wanted = wish.isOnPrompt ? 'prompt' : 'chat';
  const pane = hasDialog ? null : wanted;

  if (wish.prompt !== prompt.id) {
    // The keys stay wherever the player is in the middle of a line.
    const isWriting = (wish.isOnPrompt ? answering : talking).field.text.trim() !== '';
    setWish({ prompt: prompt.id, isOnPrompt: isWriting ? wish.isOnPrompt : prompt.isPressing });
  } else if (wish.isOnPrompt && !canAnswer) {
    setWish({ prompt: prompt.id, isOnPrompt: false });
  }

  const moveTo = (next: FocusedPane): void =>
    setWish({ prompt: prompt.id, isOnPrompt: next === 'prompt' });
  useTypingOn(answering, pane === 'prompt', (event) => {
    talking.field.edit(event);
    answering.mark(prompt.usual ?? null);
    moveTo('chat');
  });
  return { pane, moveTo, answering, talking };
}
