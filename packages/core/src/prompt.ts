import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { parseText } from './text/index.ts';

/** One way to answer, as a client sees it. */
export interface Offer {
  /** Names the choice in a reply. Beside free text it also works as a word: `f`, `pass`, `bingo`. */
  readonly key: string;
  readonly label: string;
  /** A letter that picks it in the terminal. */
  readonly hotkey?: string;
  /** It is final or costly, so the terminal asks for a second key. */
  readonly confirm?: true;
}

/** What is asked of one player now, as a client sees it. */
export interface PromptView {
  /** Changes whenever the question is asked anew. A reply carries it, so it never lands late. */
  readonly id: string;
  readonly question: string;
  /** Takes the place of `question` under a scene, which says the rest. */
  readonly caption?: string;
  readonly choices: readonly Offer[];
  /** Present when free text is an answer. */
  readonly text?: {
    readonly maxLength: number;
    readonly placeholder: string;
    /** Refused text is usually put back to be corrected. Here it would spoil the next answer. */
    readonly dropsRefused?: true;
  };
  /** The clock that the banner shows is no limit on answering this. */
  readonly isUntimed?: true;
}

/** Choosing this leaves the room. */
export interface Exit {
  readonly leaves: true;
}

export type Choice<Action> = Offer & ({ readonly action: Action } | Exit);

/** A question, with the action that each reply stands for. */
export interface Prompt<Action> extends PromptView {
  readonly choices: readonly Choice<Action>[];
  readonly text?: PromptView['text'] & {
    /** Gets text that is clean, trimmed, not empty and within `maxLength`. */
    read(text: string): Action | Refusal;
  };
}

export type Answer = { readonly choice: string } | { readonly text: string };

/** The prompt without its actions, as protocol 1 has it. */
export function promptViewOf({ id, question, choices, text }: Prompt<unknown>): PromptView {
  return {
    id,
    question,
    choices: choices.map(offerOf),
    ...(text && { text: { maxLength: text.maxLength, placeholder: text.placeholder } }),
  };
}

/** The same, with all that a client of protocol 2 is told. */
export function fullPromptViewOf(prompt: Prompt<unknown>): PromptView {
  const { id, question, caption, choices, text, isUntimed } = prompt;
  return {
    id,
    question,
    caption,
    choices: choices.map(offerOf),
    text: text && {
      maxLength: text.maxLength,
      placeholder: text.placeholder,
      dropsRefused: text.dropsRefused,
    },
    isUntimed,
  };
}

function offerOf({ key, label, hotkey, confirm }: Offer): Offer {
  return { key, label, ...(hotkey && { hotkey }), ...(confirm && { confirm }) };
}

/** What an answer to `prompt` means. */
export function interpret<Action>(
  prompt: Prompt<Action>,
  answer: Answer,
): { readonly action: Action } | Exit | Refusal {
  if ('choice' in answer) {
    const choice = prompt.choices.find(({ key }) => key === answer.choice);
    return choice ?? refuse('unknown-choice', 'That is not one of the choices.');
  }
  if (!prompt.text) return refuse('choice-expected', 'Answer with one of the choices.');

  const text = parseText(answer.text, prompt.text.maxLength);
  if (isRefusal(text)) return text;
  const action = prompt.text.read(text);
  return isRefusal(action) ? action : { action };
}

/** For clients that have only lines of text: a choice's key picks it, and anything else is text. */
export function answerInWords({ choices }: PromptView, words: string): Answer {
  const word = words.trim().toLowerCase();
  const choice = choices.find(({ key }) => key.toLowerCase() === word);
  return choice ? { choice: choice.key } : { text: words };
}
