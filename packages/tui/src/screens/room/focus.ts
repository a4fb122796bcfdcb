import { useState } from 'react';
import { on } from '../../keys/binding.ts';
import { ROOM } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import { isAnswerable, type Ask } from '../../panes/ask.ts';
import { useAnswering, type AnswerInProgress } from './answering.ts';
import { useTalking, type Audience, type Talking } from './talking.ts';
import { useTypingOn } from './typing-on.ts';

type FocusedPane = 'prompt' | 'chat';

interface Focus {
  /** The pane that has the keys; neither while a dialog is open. */
  readonly pane: FocusedPane | null;
  readonly moveTo: (pane: FocusedPane) => void;
  readonly answering: AnswerInProgress;
  readonly talking: Talking;
}

/** Shares the keys between the prompt and the chat, and holds the draft of each. */
export function useFocus(ask: Ask, audience: Audience, hasDialog: boolean): Focus {
  const [wish, setWish] = useState({ ask: ask.id, isOnPrompt: ask.isPressing });
  const talking = useTalking(audience, !hasDialog && !wish.isOnPrompt);
  const answering = useAnswering(ask, !hasDialog && wish.isOnPrompt, talking.keep);
  const canAnswer = isAnswerable(answering.ask);
  const wanted = wish.isOnPrompt ? 'prompt' : 'chat';
  const pane = hasDialog ? null : wanted;

  if (wish.ask !== ask.id) {
    // The keys stay wherever the player is in the middle of a line.
    const isWriting = (wish.isOnPrompt ? answering : talking).field.text.trim() !== '';
    setWish({ ask: ask.id, isOnPrompt: isWriting ? wish.isOnPrompt : ask.isPressing });
  } else if (wish.isOnPrompt && !canAnswer) {
    setWish({ ask: ask.id, isOnPrompt: false });
  }

  const moveTo = (next: FocusedPane): void =>
    setWish({ ask: ask.id, isOnPrompt: next === 'prompt' });
  const other = pane === 'prompt' ? 'chat' : 'prompt';
  useKeys([pane && canAnswer && on(ROOM.focus, () => moveTo(other), other)]);
  useTypingOn(answering, pane === 'prompt', (event) => {
    talking.field.edit(event);
    answering.mark(ask.usual ?? null);
    moveTo('chat');
  });
  return { pane, moveTo, answering, talking };
}
