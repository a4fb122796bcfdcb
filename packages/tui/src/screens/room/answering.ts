import { answerInWords, isRefusal, refuse } from '@parlor/core';
import { parseText } from '@parlor/core/text';
import { useCallback, useMemo, useState } from 'react';
import type { Controls } from '../../scene/context.ts';
import type { Ask } from '../../panes/ask.ts';
import { shortcutsOf } from '../../panes/choice-grid.ts';
import type { Answering } from '../../panes/prompt-pane.tsx';
import { useAttempts } from '../../widgets/attempt.ts';
import { useField, type Field } from '../../widgets/field.ts';
import { WHISPER } from './talking.ts';

const TOO_LATE = refuse('too-late', 'That was too late, and was not sent.');
const NOT_CHAT = refuse('not-chat', 'This field is your answer. Press Tab to whisper.');

export interface AnswerInProgress extends Answering {
  /** What the prompt pane shows: the ask, or the warning that stands before it while `isLate`. */
  readonly ask: Ask;
  readonly controls: Controls;
}

/** Late text keeps its field until Enter, so that the rest of it can neither act nor be said. */
function lateAsk(ask: Ask): Ask {
  return {
    ...ask,
    title: 'Too late',
    question: 'That question has closed. Enter clears your answer.',
    text: { maxLength: Infinity, placeholder: '' },
  };
}

function freshState(ask: Ask): {
  ask: string;
  marked: string | null;
  by: string;
  hasChosen: boolean;
} {
  return { ask: ask.id, marked: ask.usual ?? null, by: '', hasChosen: false };
}

/** One answer, which the prompt pane and the board make together. */
export function useAnswering(
  ask: Ask,
  isFocused: boolean,
  onLate: (text: string) => void,
): AnswerInProgress {
  const { feedback, attempt, clear } = useAttempts();
  const [state, setState] = useState(() => freshState(ask));
  const mark = useCallback(
    (marked: string | null, by = '') =>
      setState((old) => ({ ...old, marked, by, hasChosen: false })),
    [],
  );

  // Not the ask's id: that changes with each guess, while the next one is being typed.
  const question = ask.text ? (ask.topic ?? ask.question) : null;
  const [writtenFor, setWrittenFor] = useState(question);
  const field: Field = useField({
    isEnabled: (text) => isFocused && (question !== null || text !== ''),
    onEdit() {
      mark(null);
      if (field.text === '') setWrittenFor(question);
    },
  });
  const isLate = field.text !== '' && writtenFor !== question;

  if (state.ask !== ask.id) {
    // What the player's own choice has closed or reworded did not run out of time.
    if (state.hasChosen && question === null) field.set('');
    else if (state.hasChosen) setWrittenFor(question);
    setState(freshState(ask));
    clear();
  }

  // Beside a text field a hotkey is typed like any letter, and marks its choice while it stands alone.
  const typed =
    field.isPasted || isLate ? undefined : ask.choices.find(({ hotkey }) => hotkey === field.text);
  // The choices of one ask can change under the mark, as Sit out does to Join the queue.
  const marked = (ask.choices.find(({ key }) => key === state.marked) ?? typed)?.key ?? null;

  const choose = useCallback(
    (key: string) => {
      const choice = ask.choices.find((offered) => offered.key === key);
      if (!choice) return;
      clear();
      if (choice.confirm && marked !== key) return mark(key);
      const kept = choice.confirm || ask.text ? null : key;
      setState((old) => ({ ...old, marked: kept, by: '', hasChosen: true }));
      const request = choice.run();
      if (request) attempt(request);
    },
    [ask, marked, mark, attempt, clear],
  );

  async function send(text: string): Promise<void> {
    if (!ask.text || !ask.write) return;
    if (WHISPER.test(text)) return attempt(NOT_CHAT);
    const parsed = parseText(text, ask.text.maxLength);
    if (isRefusal(parsed)) return attempt(parsed);

    field.set('');
    const result = await ask.write(parsed);
    if (!result.ok && !ask.dropsRefusedText) field.restore(text, field.isPasted);
    attempt(result);
  }

  function dropLateText(): void {
    onLate(field.text);
    field.set('');
    // Only a mark that the player made is taken along with it.
    if (marked !== null && marked !== ask.usual) choose(marked);
    else attempt(TOO_LATE);
  }

  function submit(): void {
    if (isLate) return dropLateText();
    if (marked !== null) {
      if (typed) field.set('');
      return choose(marked);
    }
    if (!ask.text) return mark(ask.choices[0]?.key ?? null);

    const answer = field.isPasted ? { text: field.text } : answerInWords(ask, field.text);
    if ('text' in answer) return void send(answer.text);
    field.set('');
    choose(answer.choice);
  }

  const controls = useMemo(
    (): Controls => ({
      offered: ask.choices.map(({ key }) => key),
      shortcuts: shortcutsOf(ask.choices, ask.text !== undefined || isLate),
      marked,
      choose,
      write: (text) => ask.write && attempt(ask.write(text)),
      decline: (reason) => attempt(refuse('not-offered', reason)),
    }),
    [ask, isLate, marked, choose, attempt],
  );

  const shown = isLate ? lateAsk(ask) : ask;
  return {
    ask: shown,
    isLate,
    field,
    marked,
    markedBy: state.by,
    feedback,
    mark,
    choose,
    submit,
    controls,
  };
}
