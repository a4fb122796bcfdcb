import type { Said } from './said.ts';
import type { Rng } from '../random/index.ts';
import type { Seat } from '../step.ts';
import { mannerOf, type Manner } from './manners.ts';

/**
 * Ways to say one thing, each a sentence with no stop and no opening capital. `(a|b)` is a choice
 * of words, `{name}` is filled in, and a question ends with its mark.
 */
export type Phrases = readonly string[];
export type Fillings = Readonly<Record<string, string | number>>;

/** For so many tries it looks for words that nobody has used, and then dresses up used ones. */
const TRIES_FOR_NEW_WORDS = 12;
const TRIES = 200;
const SHARE_IN_MANNER = 0.5;
/** A person is asked nothing more until the talk has moved on by this many lines. */
const LINES_BETWEEN_QUESTIONS = 8;

function keyOf(sentence: string): string {
  return sentence
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** One wording of one of the phrases. */
export function worded(phrases: Phrases, fillings: Fillings, rng: Rng): string {
  return rng
    .pick(phrases)
    .replaceAll(/\(([^()]*)\)/g, (_, choices: string) => rng.pick(choices.split('|')))
    .replaceAll(/\{(\w+)\}/g, (_, key: string) => String(fillings[key] ?? ''));
}

/** Words a bot's sentences in its own manner, and never one that has been said at the table. */
export class Speaker {
  readonly names: readonly string[];
  readonly seat: Seat;
  readonly rng: Rng;
  /** Whom it is answering. */
  hearer: Seat | null = null;
  readonly #manner: Manner;
  readonly #said: string[];
  readonly #recent: readonly Said[];
  #hasShownManner = false;

  constructor(table: { names: readonly string[]; seat: Seat; talk: readonly Said[] }, rng: Rng) {
    this.names = table.names;
    this.seat = table.seat;
    this.rng = rng;
    this.#manner = mannerOf(table.names, table.seat);
    this.#said = table.talk.map(({ text }) => text.toLowerCase());
    this.#recent = table.talk.slice(-LINES_BETWEEN_QUESTIONS);
  }

  /** A question for a player, or '' if a bot has just asked them one. */
  ask(phrases: Phrases, seat: Seat): string {
    const name = this.names[seat] ?? '';
    const wasAsked = this.#recent.some(
      ({ isBot, text }) => isBot && text.endsWith('?') && text.includes(name),
    );
    return wasAsked ? '' : this.say(phrases, seat);
  }

  /** A sentence, or '' when every way to say it is used up. `{name}` is the player `about`. */
  say(phrases: Phrases, about: Seat | null = null, fillings: Fillings = {}): string {
    const name = this.names[about ?? -1] ?? '';
    for (let tries = 0; tries < TRIES; tries++) {
      const words = worded(phrases, { name, ...fillings }, this.rng);
      const isPicky = tries < TRIES_FOR_NEW_WORDS;
      if (isPicky && this.#echoes(words)) continue;

      const dressed = this.#dressed(words, tries);
      if (!isPicky && this.#repeats(dressed)) continue;
      const sentence = this.#finished(dressed, words.endsWith('?'));
      this.#said.push(sentence.toLowerCase());
      this.#hasShownManner ||= dressed.includes(',');
      return sentence;
    }
    return '';
  }

  #echoes(words: string): boolean {
    const plain = words.toLowerCase().replace(/\?$/, '');
    return this.#said.some((text) => text.includes(plain));
  }

  #repeats(sentence: string): boolean {
    const key = keyOf(sentence);
    const start = sentence.slice(0, 12).toLowerCase();
    return this.#said.some(
      (text) => text.includes(start) && text.split(/[.!?] /).some((each) => keyOf(each) === key),
    );
  }

  #dressed(words: string, tries: number): string {
    const { rng } = this;
    const plain = words.replace(/\?$/, '');
    const opened = `${rng.pick(this.#manner.openers)}, ${plain}`;
    const closer = rng.pick(this.#manner.closers);
    if (tries > 2 * TRIES_FOR_NEW_WORDS) return `${opened}, ${closer}`;

    const isPlain = this.#hasShownManner || rng.fraction() > SHARE_IN_MANNER;
    if (isPlain && tries < TRIES_FOR_NEW_WORDS) return plain;
    return words.endsWith('?') || rng.int(3) > 0 ? opened : `${plain}, ${closer}`;
  }

  /** A name keeps its own case, even at the start. */
  #finished(words: string, isQuestion: boolean): string {
    const sentence = words + (isQuestion ? '?' : this.#manner.stop);
    if (this.#manner.isLowerCase) return sentence.replaceAll(/\bI\b/g, 'i');
    if (this.names.includes(words.split(/[ ,:]/)[0] ?? '')) return sentence;
    return sentence.charAt(0).toUpperCase() + sentence.slice(1);
  }
}

/** Sentences as one line, or null if there are none. */
export function lineOf(...sentences: readonly (string | null)[]): string | null {
  return sentences.filter(Boolean).join(' ') || null;
}
