import { answerInWords, type Answer, type Offer, type PromptView } from '@parlor/core';
import { foldName } from '@parlor/core/text';

const NUMBER = /^\d+$/;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Choices count from 1, unless they are numbers themselves: then `4` can only mean 4. */
function numbered(choices: readonly Offer[]): (Offer & { readonly number: string })[] {
  const areNumbers = choices.every(({ label }) => isNumber(label));
  return choices.map((choice, index) => ({
    ...choice,
    number: areNumbers ? choice.label : String(index + 1),
  }));
}

/** A question as lines to print. */
export function ask({ question, choices, text }: PromptView): string[] {
  if (text) {
    const words = choices.map(({ key, label }) => `, "${key}" for ${label}`).join('');
    return [`? ${question}`, `  Type your answer${words}, or /say TEXT to chat.`];
  }

  const offers = numbered(choices);
  if (offers.every(({ number, label }) => number === label)) {
    return [`? ${question}`, `  Type one of: ${offers.map(({ label }) => label).join(', ')}`];
  }
  return [`? ${question}`, ...offers.map(({ number, label }) => `  ${number}. ${label}`)];
}

/** What a line answers, or null if it names none of the choices. */
export function answerOf(question: PromptView, line: string): Answer | null {
  if (question.text) return answerInWords(question, line);

  const offers = numbered(question.choices);
  const word = foldName(line);
  const chosen =
    offers.find(({ number }) => number === line) ??
    offers.find(({ label }) => foldName(label) === word) ??
    offers.find(({ hotkey }) => hotkey === word);
  return chosen ? { choice: chosen.key } : null;
}
