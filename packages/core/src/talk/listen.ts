import type { Said } from './said.ts';
import type { Seat } from '../step.ts';
import { readLine, type Heard } from './reading.ts';
import { Dictionary, type Lexicon } from './words.ts';

/** A pronoun or a `same` reaches no further back than this many lines. */
const REACH = 16;
const MAX_CACHED_LINES = 10_000;

export interface Listening {
  /** By seat. */
  readonly names: readonly string[];
  /** By phase, whom everybody was looking at, such as a player on trial. */
  readonly spotlights?: ReadonlyMap<string, Seat>;
}

export type Listener<Role> = (talk: readonly Said[], table: Listening) => Heard<Role>[];

/** A line that has been read, and those that have been read after it. */
interface Cached<Role> {
  readonly heard: Heard<Role>;
  readonly spotlight: Seat | null;
  readonly next: Cached<Role>[];
}

function isSame(one: Said, other: Said): boolean {
  const isSameKind = one.isBot === other.isBot && one.isQuote === other.isQuote;
  return (
    one.text === other.text && one.from === other.from && one.phase === other.phase && isSameKind
  );
}

/** Makes a game's reader of table talk, which reads each line in the light of those before it. */
export function listener<Role extends string>(lexicon: Lexicon<Role>): Listener<Role> {
  // Every bot reads all the talk for each decision, and would get the same from it each time.
  const firstLines = new Map<string, Cached<Role>[]>();
  let size = 0;

  return (talk, { names, spotlights }) => {
    if (size > MAX_CACHED_LINES) {
      firstLines.clear();
      size = 0;
    }
    const table = names.join(' ');
    let known = firstLines.get(table) ?? [];
    if (talk.length > 0) firstLines.set(table, known);

    const lines: Heard<Role>[] = [];
    for (const said of talk) {
      const spotlight = spotlights?.get(said.phase) ?? null;
      let cached = known.find((each) => each.spotlight === spotlight && isSame(each.heard, said));
      if (!cached) {
        const background = { earlier: lines.slice(-REACH), spotlight };
        const heard = readLine(said, new Dictionary(names, lexicon), background);
        cached = { heard, spotlight, next: [] };
        known.push(cached);
        size++;
      }
      lines.push(cached.heard);
      known = cached.next;
    }
    return lines;
  };
}
