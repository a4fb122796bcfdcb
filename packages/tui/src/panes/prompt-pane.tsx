import { isAnswerable, type ShownPrompt } from '@parlor/client';
import type { ReactNode } from 'react';
import { BLANK, bold, dim, feedbackRows, inside, styled, wrapped } from '../drawing/index.ts';
import type { Feedback, Part, Picture } from '../drawing/index.ts';
import { isDigit, on, type Binding } from '../keys/binding.ts';
import { ROOM } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Size } from '../terminal/terminal.ts';
import type { Field } from '../widgets/field.ts';
import { Pane } from '../widgets/pane.tsx';
import { choiceGrid, gridColumns, gridRows, shortcutsOf } from './choice-grid.ts';

/** The state of an answer in the making. */
export interface Answering {
  readonly field: Field;
  /** The field holds text for a question that has closed. */
  readonly isLate: boolean;
  readonly marked: string | null;
  /** The key that made the mark, which may yet turn out to be the start of a chat line. */
  readonly markedBy: string;
  readonly feedback: Feedback | null;
  /** `by` is the typed key that makes the mark, if one does. */
  readonly mark: (key: string | null, by?: string) => void;
  readonly choose: (key: string) => void;
  /** Takes the marked choice, or else sends the text. */
  readonly submit: () => void;
}

interface PromptPaneProps {
  readonly size: Size;
  readonly prompt: ShownPrompt;
  readonly answering: Answering;
  readonly isFocused: boolean;
  readonly onClick: () => void;
}

/** How tall the pane must be to show all of an prompt. */
export function promptRows(prompt: ShownPrompt, paneColumns: number): number {
  const { columns } = inside({ columns: paneColumns, rows: 0 });
  const answers = gridRows(prompt.choices, columns) + (prompt.text ? 1 : 0);
  return wrapped(prompt.question, columns).length + 1 + answers + 2;
}

export function PromptPane({
  size,
  prompt,
  answering,
  isFocused,
  onClick,
}: PromptPaneProps): ReactNode {
  const { field, marked, feedback, choose } = answering;
  const { columns, rows } = inside(size);
  const { choices, text } = prompt;
  const shortcuts = shortcutsOf(choices, text !== undefined);

  const question = wrapped(
    isAnswerable(prompt) ? bold(prompt.question) : dim(prompt.question),
    columns,
  );
  const input = text ? [field.draw(columns, text)] : [];
  // Good news may push the question out to leave room for every choice. A refusal needs it.
  const kept = feedback?.ok ? gridRows(choices, columns) : Math.min(choices.length, 1);
  const least = input.length + Math.min(kept, rows - 2);
  const top = topRows(question, feedbackRows(feedback, columns), rows - least);

  const room = { columns, rows: rows - top.length - input.length };
  const grid = choiceGrid({ choices, shortcuts, marked, choose, isBlind: prompt.isBlind }, room);
  const gap = grid.length < room.rows && !feedback ? [BLANK] : [];
  usePromptKeys(prompt, answering, { shortcuts, across: gridColumns(choices, room) });

  return (
    <Pane
      title={prompt.title}
      size={size}
      isFocused={isFocused}
      note={noteOf(prompt, answering, isFocused)}
      picture={[...top, ...gap, ...input, ...grid]}
      onClick={onClick}
    />
  );
}

/** A refusal goes under the question, or in its place where there is no room for both. */
function topRows(question: Picture, feedback: Picture, rows: number): Picture {
  const both = [...question, ...feedback];
  return (both.length <= rows || feedback.length === 0 ? both : feedback).slice(0, rows);
}

function noteOf(prompt: ShownPrompt, { marked, markedBy }: Answering, isFocused: boolean): Part {
  const look = { colour: 'yellow', bold: true } as const;
  if (!isFocused) return prompt.isPressing ? styled(look, 'Tab to answer') : undefined;
  const choice = prompt.choices.find(({ key }) => key === marked);
  if (!choice || (!choice.confirm && markedBy === '')) return undefined;
  return styled(look, prompt.isBlind ? 'Enter confirms' : `Enter confirms: ${choice.label}`);
}

interface GridKeys {
  readonly shortcuts: readonly (string | undefined)[];
  readonly across: number;
}

function usePromptKeys(
  prompt: ShownPrompt,
  answering: Answering,
  { shortcuts, across }: GridKeys,
): void {
  const { marked, mark, choose, submit } = answering;
  const { choices, text, isBlind } = prompt;
  const index = choices.findIndex(({ key }) => key === marked);

  function move(key: string): void {
    const direction = key === 'left' || key === 'up' ? -1 : 1;
    // Beside a text field the mark goes round the choices and back to the field.
    if (text) {
      const stops = [null, ...choices.map((choice) => choice.key)];
      return mark(stops.at((index + 1 + direction) % stops.length) ?? null);
    }

    const isVertical = (key === 'up' || key === 'down') && choices.length > across;
    const next = index < 0 ? 0 : index + direction * (isVertical ? across : 1);
    return mark(choices.at(next % choices.length)?.key ?? null);
  }

  /** A letter may be the start of a word, so it never acts by itself. */
  function pickBy(shortcut: string): void {
    const choice = choices[shortcuts.indexOf(shortcut)];
    if (!choice) return;
    const isTaken = isDigit(shortcut) && (!choice.confirm || choice.key === marked);
    if (isTaken) choose(choice.key);
    else mark(choice.key, shortcut);
  }

  const keys = shortcuts.flatMap((shortcut) => shortcut ?? []);
  const pick: Binding = { ...ROOM.pick, keys };
  const textVerb = answering.isLate ? 'clear' : 'send';
  const verb = text && index < 0 ? textVerb : 'select';
  useKeys([
    !isBlind && choices.length > (text ? 0 : 1) && on(ROOM.choose, move),
    !text && on(pick, pickBy),
    (isBlind ? index >= 0 : isAnswerable(prompt)) &&
      on(ROOM.answer, submit, choices[index]?.confirm ? 'confirm' : verb),
  ]);
}
