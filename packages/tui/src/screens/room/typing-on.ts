import { useLayoutEffect } from 'react';
import { isDigit } from '../../keys/binding.ts';
import { ANYWHERE } from '../../keys/bindings.ts';
import { useScope } from '../../keys/input.tsx';
import type { InputEvent } from '../../terminal/terminal.ts';
import type { AnswerInProgress } from './answering.ts';

/** These keep their own meaning, and so cannot begin a line. */
const NEVER_FIRST = [' ', ...ANYWHERE.help.keys];

/**
 * Hands words that are typed or pasted at a list of choices to `toChat`, whole: the key that has
 * just marked a choice was their first letter.
 */
export function useTypingOn(
  { prompt, markedBy, controls }: AnswerInProgress,
  isFocused: boolean,
  toChat: (event: InputEvent) => void,
): void {
  const { router, hasKeys } = useScope();

  function wants(key: string): boolean {
    if (Array.from(key).length > 1) return false;
    // A wrong digit is a slip of the finger, and a second one is a change of mind.
    if (isDigit(key)) return markedBy !== '' && !isDigit(markedBy);
    return markedBy !== '' || ![...NEVER_FIRST, ...controls.shortcuts].includes(key);
  }

  useLayoutEffect(() => {
    // The key of a blind pick must not appear in the chat's field.
    if (!hasKeys || !isFocused || prompt.text || prompt.isBlind) return undefined;
    let first = markedBy;
    return router.addTypist({
      isEmpty: markedBy === '',
      wants,
      edit(event) {
        if (first !== '') toChat({ type: 'character', text: first });
        first = '';
        toChat(event);
      },
    });
  });
}
