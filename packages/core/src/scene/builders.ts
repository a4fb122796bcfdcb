// Shorthands for the blocks and words that nearly every scene has.
import type { Seat } from '../step.ts';
import type { Block, Phrase, SceneTone, TextBlock, Words } from './blocks.ts';

type TextOptions = Omit<TextBlock, 'type' | 'lines'>;

/** The blocks that are there: `blocks(hero('Night'), isDead && caption('You are dead.'))`. */
export function blocks(...parts: readonly (Block | false | null | undefined)[]): Block[] {
  return parts.filter((part) => part !== false && part !== null && part !== undefined);
}

export function caption(line: Words, options?: TextOptions): TextBlock {
  return { type: 'text', lines: [line], ...options };
}

export function hero(line: Words, options?: TextOptions): TextBlock {
  return caption(line, { kind: 'hero', ...options });
}

export function toned(tone: SceneTone, text: string): Phrase {
  return { text, tone };
}

/** These players' names, with commas between them. */
export function named(seats: readonly Seat[]): (string | Phrase)[] {
  return seats.flatMap((seat, index) => (index > 0 ? [', ', { seat }] : [{ seat }]));
}

/**
 * Makes a part of a scene once for each object of the view that it shows. All viewers then share
 * that part, and it is skipped when their scenes are compared.
 */
export function shared<Source extends object, Part>(
  make: (source: Source) => Part,
): (source: Source) => Part {
  const made = new WeakMap<Source, Part>();
  return (source) => {
    const part = made.get(source) ?? make(source);
    made.set(source, part);
    return part;
  };
}
