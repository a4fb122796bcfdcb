import type { Said } from './said.ts';
import type { Seat } from '../step.ts';
import { readLine, type Heard } from './reading.ts';
import { Dictionary, type Lexicon } from './words.ts';

/** A pronoun or a `same` reaches no further back than this many lines. */
const REACH = 16;

export interface Listening {
  /** By seat. */
  readonly names: readonly string[];
  /** Whom everybody was looking at in a phase, if anybody. */
  readonly spotlight?: (phase: string) => Seat | null;
}

export type Listener<Role> = (talk: readonly Said[], table: Listening) => Heard<Role>[];

/** Makes a game's reader of table talk, which reads each line in the light of those before it. */
export function listener<Role extends string>(lexicon: Lexicon<Role>): Listener<Role> {
  // Every bot reads all the talk for each decision, and would get the same from it each time.
  const cache = new WeakMap<Said, { heard: Heard<Role>; after: unknown }>();

  return (talk, { names, spotlight }) => {
    const lines: Heard<Role>[] = [];
    let dictionary: Dictionary<Role> | undefined;
    for (const said of talk) {
      const after = lines.at(-1) ?? names.join(' ');
      let cached = cache.get(said);
      if (cached?.after !== after) {
        dictionary ??= new Dictionary(names, lexicon);
        const earlier = lines.slice(-REACH);
        const background = { earlier, spotlight: spotlight?.(said.phase) ?? null };
        cached = { heard: readLine(said, dictionary, background), after };
        cache.set(said, cached);
      }
      lines.push(cached.heard);
    }
    return lines;
  };
}
