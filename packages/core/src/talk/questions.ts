import type { Seat } from '../step.ts';
import type { Pronouns } from './clauses.ts';
import type { Sentence, Word } from './words.ts';

type Kind = Word<unknown>['kind'];

export interface Question<Role> {
  /**
   * `why` asks for a reason, `who` for a suspect, `opinion` for a view of one player, `role` for
   * the hearer's role, `result` for what they have found out, and `help` what to do.
   */
  readonly kind: 'why' | 'who' | 'opinion' | 'role' | 'result' | 'help' | 'other';
  readonly about: Seat | null;
  /** The role in `are you the nurse?` and `who is the nurse?`. */
  readonly role: Role | null;
}

const LEAD_INS: readonly Kind[] = ['filler', 'yes', 'no', 'wait', 'but', 'and', 'hello', 'comma'];
const ASKING: readonly Kind[] = ['why', 'who', 'what'];
/** After a name, these show that it is spoken to and not of. */
const AFTER_ADDRESS: readonly Kind[] = [...ASKING, 'you', 'me', 'we', 'ownRole', 'result', 'it'];
const BEFORE_OBJECT: readonly Kind[] = [
  'about',
  'attack',
  'protect',
  'hearsay',
  'is',
  'why',
  'not',
];

function kindsOf(words: readonly Word<unknown>[]): Kind[] {
  return words.map(({ kind }) => kind).filter((kind) => !LEAD_INS.includes(kind));
}

/** `is bob…`, `do you…`. */
function isInverted([first, second]: readonly Kind[]): boolean {
  const isPerson = ['name', 'you', 'them', 'me', 'we'].includes(second ?? '');
  return (first === 'is' || first === 'helper') && isPerson;
}

/** Takes out the name that a sentence is spoken to: `dee who is it`, `why me dee`. */
export function splitAddress<Role>(words: readonly Word<Role>[]): {
  to: Seat | null;
  rest: readonly Word<Role>[];
} {
  const first = words.findIndex(({ kind }) => !LEAD_INS.includes(kind));
  const last = words.findLastIndex(({ kind }) => !LEAD_INS.includes(kind));
  const at = [first, last].find((index) => isAddress(words, index, index === first));
  const name = words[at ?? addressWithin(words)];
  if (name?.kind !== 'name') return { to: null, rest: words };
  return { to: name.seat, rest: words.filter((word) => word !== name) };
}

/** A name beside a `you`, at neither end: `hm bob you lie`, `you look shady, bob, sorry`. */
function addressWithin(words: readonly Word<unknown>[]): number {
  const kinds = words.map(({ kind }) => kind);
  const at = kinds.indexOf('name');
  if (at === 1 && kinds[0] === 'unknown' && kinds[2] === 'you') return at;
  const isSetOff = kinds[at - 1] === 'comma' && kinds[at + 1] === 'comma';
  return isSetOff && at === kinds.lastIndexOf('name') && kinds.includes('you') ? at : -1;
}

function isAddress(words: readonly Word<unknown>[], at: number, isFirst: boolean): boolean {
  if (words[at]?.kind !== 'name') return false;
  const others = kindsOf(isFirst ? words.slice(at + 1) : words.slice(0, at));
  if (isFirst) {
    const [next = 'you', afterNext] = others;
    const isOrder = ['attack', 'protect', 'not'].includes(next) && others.includes('name');
    const isSetOff = words[at + 1]?.kind === 'comma' && next !== 'name' && afterNext !== undefined;
    return AFTER_ADDRESS.includes(next) || isInverted(others) || isOrder || isSetOff;
  }

  const before = words[at - 1]?.kind ?? 'comma';
  if (before === 'comma') return others.at(-1) !== 'name' && others.at(-1) !== 'is';
  // `who are you voting dee` has its object already.
  const verb = before === 'about' ? words[at - 2]?.kind : before;
  if (others[0] === 'who' && others.includes('you') && verb === 'attack') return true;
  if (before === 'and' || BEFORE_OBJECT.includes(others.at(-1) ?? 'comma')) return false;
  const isSpokenTo = others.some((kind) => kind === 'you' || ASKING.includes(kind));
  return isSpokenTo || before === 'me' || before === 'thanks';
}

/** Whether it asks, with or without the mark. `can we vote bob?` proposes, and does not. */
export function isQuestion({ words, hasQuestionMark }: Sentence<unknown>): boolean {
  const kinds = kindsOf(words);
  const [first = 'unknown', second] = kinds;
  const isProposal = (first === 'we' || second === 'we') && kinds.includes('name');
  if (isProposal && first !== 'is' && !ASKING.includes(first)) return false;
  if (ASKING.includes(first) || isInverted(kinds)) return true;

  const isDemand = kinds.length <= 3 && (kinds.includes('ownRole') || kinds.includes('what'));
  const asksLater = kinds.some(
    (kind, at) =>
      ASKING.includes(kind) && (isInverted(kinds.slice(at + 1)) || kinds[at + 1] === 'me'),
  );
  return hasQuestionMark || (isDemand && !kinds.includes('me')) || asksLater;
}

export function questionIn<Role>(words: readonly Word<Role>[], pronouns: Pronouns): Question<Role> {
  const has = (...kinds: readonly Kind[]): boolean =>
    words.some(({ kind }) => kinds.includes(kind));
  const name = words.find((word) => word.kind === 'name');
  const role = words.find((word) => word.kind === 'role');
  const other = name?.seat ?? (has('them') ? pronouns.them : null);
  const about = other ?? (has('me') ? pronouns.me : null);
  const asking = (kind: Question<Role>['kind']): Question<Role> => {
    return { kind, about, role: role?.role ?? null };
  };

  if (has('why') || kindsOf(words).every((kind) => kind === 'what' || kind === 'me')) {
    return asking('why');
  }
  if (has('result', 'check')) return asking('result');
  if (other !== null) return asking('opinion');
  if (has('ownRole') || (role && !role.isGuilty)) return asking('role');
  if (has('who'))
    return asking(words.at(-1)?.kind === 'other' && !has('we', 'you') ? 'other' : 'who');
  if (has('me') && has('about', 'role', 'guilty', 'innocent', 'attack', 'protect'))
    return asking('opinion');
  if (has('you') && has('role', 'guilty', 'innocent')) return asking('role');
  if (has('what') && words.at(-1)?.kind === 'helper' && !has('you', 'we', 'think'))
    return asking('help');
  const wantsViews = has('think', 'attack', 'guilty', 'hearsay', 'we') || kindsOf(words).length < 4;
  return asking(wantsViews && has('what', 'attack', 'guilty', 'hearsay') ? 'who' : 'other');
}
