import { costlyText, isPrivateLine, type ShownPrompt } from '@parlor/client';
import { answerInWords, isRefusal, refuse } from '@parlor/core';
import type { Scene } from '@parlor/core/scene';
import { parseText } from '@parlor/core/text';
import { useCallback, useMemo, useState } from 'react';
import type { Controls } from '../../scene/context.ts';
import { shortcutsOf } from '../../panes/choice-grid.ts';
import type { Answering } from '../../panes/prompt-pane.tsx';
import { useAttempts } from '../../widgets/attempt.ts';
import { useField, type Field } from '../../widgets/field.ts';

const TOO_LATE = refuse('too-late', 'That was too late, and was not sent.');
const NOT_CHAT = refuse('not-chat', 'This field is your answer. Press Tab to whisper.');

export interface AnswerInProgress extends Answering {
  /** What the prompt pane shows: the prompt, or the warning that stands before it while `isLate`. */
  readonly prompt: ShownPrompt;
  readonly controls: Controls;
}

/** Late text keeps its field until Enter, so that the rest of it can neither act nor be said. */
function latePrompt(prompt: ShownPrompt): ShownPrompt {
  return {
    ...prompt,
    title: 'Too late',
    question: 'That question has closed. Enter clears your answer.',
    text: { maxLength: Infinity, placeholder: '' },
  };
}

function freshState(prompt: ShownPrompt): {
  prompt: string;
  marked: string | null;
  by: string;
  hasChosen: boolean;
} {
  return { prompt: prompt.id, marked: prompt.usual ?? null, by: '', hasChosen: false };
}

/** One answer, which the prompt pane and the board make together. */
export function useAnswering(
  prompt: ShownPrompt,
  isFocused: boolean,
  onLate: (text: string) => void,
  scene: Scene,
): AnswerInProgress {
  const { feedback, attempt, clear } = useAttempts();
  const [state, setState] = useState(() => freshState(prompt));
  const [warnedOf, warn] = useState<string | null>(null);
  const mark = useCallback(
    (marked: string | null, by = '') =>
      setState((old) => ({ ...old, marked, by, hasChosen: false })),
    [],
  );

  // Not the prompt's id: that changes with each guess, while the next one is being typed.
  const question = prompt.text ? (prompt.topic ?? prompt.question) : null;
  const [writtenFor, setWrittenFor] = useState(question);
  const field: Field = useField({
    isEnabled: (text) => isFocused && (question !== null || text !== ''),
    onEdit() {
      mark(null);
      if (field.text === '') setWrittenFor(question);
    },
  });
  const isLate = field.text !== '' && writtenFor !== question;

  if (state.prompt !== prompt.id) {
    // What the player's own choice has closed or reworded did not run out of time.
    if (state.hasChosen && question === null) field.set('');
    else if (state.hasChosen) setWrittenFor(question);
    setState(freshState(prompt));
    warn(null);
    clear();
  }

  // Beside a text field a hotkey is typed like any letter, and marks its choice while it stands alone.
  const typed =
    field.isPasted || isLate
      ? undefined
      : prompt.choices.find(({ hotkey }) => hotkey === field.text);
  // The choices of one prompt can change under the mark, as Sit out does to Join the queue.
  const marked = (prompt.choices.find(({ key }) => key === state.marked) ?? typed)?.key ?? null;

  const choose = useCallback(
    (key: string) => {
      const choice = prompt.choices.find((offered) => offered.key === key);
      if (!choice) return;
      clear();
      if (choice.confirm && marked !== key) return mark(key);
      const kept = choice.confirm || prompt.text ? null : key;
      setState((old) => ({ ...old, marked: kept, by: '', hasChosen: true }));
      const request = choice.run();
      if (request) attempt(request);
    },
    [prompt, marked, mark, attempt, clear],
  );

  async function send(text: string): Promise<void> {
    if (!prompt.text || !prompt.write) return;
    if (isPrivateLine(text)) return attempt(NOT_CHAT);
    const parsed = parseText(text, prompt.text.maxLength);
    if (isRefusal(parsed)) return attempt(parsed);

    field.set('');
    const costly = costlyText(scene, parsed);
    const isSure = costly === null || costly === warnedOf;
    warn(isSure ? null : costly);
    if (!isSure) return attempt(refuse('costly', `${costly} would cost you. Enter confirms.`));

    const result = await prompt.write(parsed);
    if (!result.ok && !prompt.text.dropsRefused) field.restore(text, field.isPasted);
    attempt(result);
  }

  function dropLateText(): void {
    onLate(field.text);
    field.set('');
    // Only a mark that the player made is taken along with it.
    if (marked !== null && marked !== prompt.usual) choose(marked);
    else attempt(TOO_LATE);
  }

  function submit(): void {
    if (isLate) return dropLateText();
    if (marked !== null) {
      if (typed) field.set('');
      return choose(marked);
    }
    if (!prompt.text) return mark(prompt.choices[0]?.key ?? null);

    if (field.text === '' && warnedOf !== null) return void send(warnedOf);
    const answer = field.isPasted ? { text: field.text } : answerInWords(prompt, field.text);
    if ('text' in answer) return void send(answer.text);
    field.set('');
    choose(answer.choice);
  }

  const controls = useMemo(
    (): Controls => ({
      offered: prompt.choices.map(({ key }) => key),
      shortcuts: shortcutsOf(prompt.choices, prompt.text !== undefined || isLate),
      marked,
      choose,
      write: (text) => prompt.write && attempt(prompt.write(text)),
      decline: (reason) => attempt(refuse('not-offered', reason)),
    }),
    [prompt, isLate, marked, choose, attempt],
  );

  const shown = isLate ? latePrompt(prompt) : prompt;
  return {
    prompt: shown,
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
