// Table talk for any game of hidden sides: what a line means, who answers it, and in what words.
export { listener, type Listener, type Listening } from './listen.ts';
export { PHRASES } from './phrases.ts';
export type { Question } from './questions.ts';
export type { Heard, Stance } from './reading.ts';
export {
  opinionOf,
  reasonText,
  replyTo,
  type Leaning,
  type Outlook,
  type Reason,
} from './replies.ts';
export { lineOf, Speaker, type Fillings, type Phrases } from './speaker.ts';
export { accuses, lineToAnswer, type Floor } from './turns.ts';
export type { Lexicon } from './words.ts';
export type { Said, Talk } from './said.ts';
