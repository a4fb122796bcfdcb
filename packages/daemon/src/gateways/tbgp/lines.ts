import { isRefusal, type PromptView, type Refusal } from '@parlor/core';
import type { Line } from '@parlor/core/protocol';
import { cleanText, firstWord } from '@parlor/core/text';

/** An accepted command: the rest of its reply's line, and the notices that follow it. */
export interface Accepted {
  readonly ok: true;
  readonly message?: string;
  readonly notices?: readonly string[];
}

export type TbgpReply = Accepted | Refusal;

/** The command that a line names, fit to be said back, and its parameters. */
export function parseLine(line: string): { verb: string; parameters: string } {
  const [word, parameters] = firstWord(line);
  return { verb: cleanText(word).toUpperCase() || '?', parameters };
}

export function replyLines(verb: string, reply: TbgpReply): string[] {
  if (isRefusal(reply)) return [`SYSMSG ${verb} REJECTED ${reply.message}`];

  const { message, notices = [] } = reply;
  const head = `SYSMSG ${verb} ACCEPTED`;
  return [message ? `${head} ${message}` : head, ...notices.map(noticeLine)];
}

export function unidentifiedLine(verb: string): string {
  return `SYSMSG ${verb} UNIDENTIFIED There is no such command. HELP lists them.`;
}

export function noticeLine(text: string): string {
  return `GAMEMSG ${text}`;
}

/** New lines as `listener` gets them: without their own chat, and with any summary last. */
export function newsLines(lines: readonly Line[], listener: string): string[] {
  const summaries = lines.filter(({ kind }) => kind === 'summary');
  const others = lines.filter(({ kind }) => kind !== 'summary');
  return [
    ...historyLines(others, listener),
    ...summaries.map(({ text }) => `SYSMSG STARTGAME ACCEPTED Summary: ${text}`),
  ];
}

/** Lines that are told again. An old summary is only a notice, lest it seem that a match has ended. */
export function historyLines(lines: readonly Line[], listener: string): string[] {
  return lines.flatMap(({ kind, from, text }) => {
    if (kind === undefined) return noticeLine(text);
    if (kind === 'summary') return noticeLine(`Summary: ${text}`);
    if (from === listener) return [];
    return kind === 'whisper' ? `USRMSG ${from} (whisper): ${text}` : `USRMSG ${from}: ${text}`;
  });
}

export function promptLine({ question, choices, text }: PromptView): string {
  if (text) return `ASKTXT ${question}`;

  const list = choices.map(({ label }, index) => `[${index}] ${withRoundBrackets(label)}`);
  return ['ASKCHOICES', withRoundBrackets(question), ...list].join(' ');
}

function withRoundBrackets(text: string): string {
  return text.replaceAll('[', '(').replaceAll(']', ')');
}

/** Whatever some reader takes for the end of a line, or a terminal for an order. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The last guard: no text, wherever it came from, can forge a line. */
export function safeLine(line: string): string {
  return line.search(UNSAFE) < 0 ? line : cleanText(line);
}

/** JSON that `safeLine` leaves as it is. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
