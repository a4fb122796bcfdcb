import type { Seat } from '../step.ts';
import type { Word } from './words.ts';

type Kind = Word<unknown>['kind'];

/** Whom the pronouns of a sentence stand for. */
export interface Pronouns {
  readonly me: Seat;
  readonly you: Seat | null;
  readonly them: Seat | null;
  /** Whose doing is meant by `thats sus`. */
  readonly it: Seat | null;
}

/** One thing said of one player, who may be the speaker. */
export interface Judgement<Role> {
  readonly seat: Seat;
  readonly isGuilty: boolean;
  /** The role that they are said to have. */
  readonly role?: Role;
}

const PEOPLE: readonly Kind[] = ['name', 'me', 'you', 'them'];
const PADDING: readonly Kind[] = ['filler', 'sure', 'yes', 'wait'];
const BREAKS: readonly Kind[] = ['comma', 'but', 'because'];
/** How many words of no known meaning may stand between a player and what is said of them. */
const MOST_UNKNOWN = 2;

/**
 * Finds what a sentence says of whom. People leave out punctuation, so it works outward from each
 * telling word: a verb takes the players after it, and a description those before it.
 */
export class Clauses<Role> {
  readonly #words: readonly Word<Role>[];
  readonly #pronouns: Pronouns;
  readonly #found: Judgement<Role>[] = [];
  /** A negation before this word has been used up. */
  #start = 0;

  constructor(words: readonly Word<Role>[], pronouns: Pronouns) {
    this.#words = words.filter(
      ({ kind }, at) =>
        (!PADDING.includes(kind) || isSureOfName(words, at)) && !isStress(words, at),
    );
    this.#pronouns = pronouns;
  }

  judgements(): Judgement<Role>[] {
    let isReported = false;
    for (const [at, word] of this.#words.entries()) {
      if (BREAKS.includes(word.kind)) [this.#start, isReported] = [at + 1, false];
      // `dont im the nurse`: a new subject begins a new clause.
      if (this.#beginsAfresh(at)) this.#start = at;
      if (word.kind === 'if') break;
      if (this.#beginsHearsay(at)) isReported = true;
      if (!isReported && at >= this.#start) this.#read(word, at);
    }
    return this.#found;
  }

  #is(at: number, ...kinds: readonly Kind[]): boolean {
    const word = this.#words[at];
    return word !== undefined && kinds.includes(word.kind);
  }

  #beginsAfresh(at: number): boolean {
    return this.#is(at, 'me') && this.#is(at + 1, 'is') && this.#is(at - 1, 'not');
  }

  #beginsHearsay(at: number): boolean {
    if (this.#is(at, 'hearsay')) return !this.#is(at - 1, 'me') || this.#is(at + 1, ...PEOPLE);
    if (this.#is(at, 'think')) return this.#is(at - 1, 'you', 'them');
    // `bob is voting cy` tells what bob does.
    const isDeed = this.#is(at, 'attack', 'protect') && this.#is(at + 1, ...PEOPLE, 'about');
    const doer = this.#is(at - 1, 'not') ? at - 3 : at - 2;
    return isDeed && this.#is(doer + 1, 'is', 'helper') && this.#is(doer, 'name', 'them');
  }

  #read(word: Word<Role>, at: number): void {
    if (word.kind === 'role') this.#describe(at, word.isGuilty, word.role);
    else if (word.kind === 'guilty') this.#describe(at, true);
    else if (word.kind === 'innocent') this.#describe(at, false);
    else if (word.kind === 'attack' || word.kind === 'protect') this.#act(at);
    else if (word.kind === 'not') this.#point(at, this.#found.at(-1)?.isGuilty === false);
    else if (word.kind === 'sure') this.#point(at, !this.#isNegated(at));
    else if (word.kind === 'think') this.#point(at, !this.#isNegated(at));
    else if (word.kind === 'is' && this.#isDummy(at)) this.#point(at, !this.#isNegated(at));
  }

  /** The `is` of `it is bob` and `it cant be bob`. */
  #isDummy(at: number): boolean {
    if (this.#is(at - 1, 'not', 'helper')) return this.#isDummy(at - 1);
    return at === this.#start || this.#is(at - 1, 'it');
  }

  #isNegated(at: number): boolean {
    return this.#words.slice(this.#start, at).filter(({ kind }) => kind === 'not').length % 2 === 1;
  }

  /** `its bob`, `def bob`, `not bob`: the name must end its clause. */
  #point(at: number, isGuilty: boolean): void {
    const { seats, end } = this.#peopleFrom(at + 1);
    const isLast =
      end === this.#words.length || this.#is(end, ...BREAKS, ...PEOPLE, 'it', 'not', 'we');
    if (seats.length === 0 || !isLast) return;
    const isDenied = this.#is(at, 'not') && this.#is(at - 1, 'is');
    this.#add(seats, isGuilty && !isDenied, end);
  }

  #act(at: number): void {
    const isAttack = this.#is(at, 'attack');
    const isNegated = this.#isNegated(at);
    const { seats, end } = this.#peopleFrom(this.#is(at + 1, 'about', 'is') ? at + 2 : at + 1);
    // `i believe bob is mafia` is about what follows.
    if (this.#is(end, 'is') && this.#is(end + 1, 'role', 'guilty', 'innocent', 'not')) return;
    if (seats.length > 0) this.#add(seats, isAttack !== isNegated, end);
    else if (isAttack && this.#is(at - 1, 'is')) this.#describe(at, true);
  }

  #describe(at: number, isGuilty: boolean, role?: Role): void {
    const isNegated = this.#isNegated(at);
    // Not to be the nurse says nothing of one's side.
    if (isNegated && role !== undefined && !isGuilty) return void (this.#start = at + 1);

    const before = this.#subjectsBefore(at);
    if (before.length === 0 && role === undefined && this.#standsAlone(at)) {
      const seat = this.#pronouns.them;
      return this.#add(seat === null ? [] : [seat], isGuilty !== isNegated, at + 1);
    }
    const after = this.#is(at + 1, 'is') ? this.#peopleFrom(at + 2) : { seats: [], end: at + 1 };
    const [seats, end] = before.length > 0 ? [before, at + 1] : [after.seats, after.end];
    if (seats.length > 0)
      this.#add(seats, isGuilty !== isNegated, end, isNegated ? undefined : role);
  }

  /** `guilty` and `not sus`, said of whoever the talk is about. */
  #standsAlone(at: number): boolean {
    return this.#words.every(({ kind }, index) => index === at || kind === 'not');
  }

  #subjectsBefore(from: number): Seat[] {
    let at = from - 1;
    let unknown = 0;
    while (this.#is(at, 'is', 'not', 'helper', 'comma', 'unknown', 'other', 'about', 'who')) {
      if (this.#is(at, 'unknown', 'other', 'about')) unknown++;
      at--;
    }
    const between = this.#words.slice(at + 1, from).map(({ kind }) => kind);
    const isLinked = between.includes('is') && !between.includes('about');
    if (unknown > (isLinked ? MOST_UNKNOWN : 0)) return [];
    // In `vote bob, mafia always lie` the description begins a clause of its own.
    const endsClause = from === this.#words.length - 1 || this.#is(from + 1, ...BREAKS, 'and');
    if (between.at(-1) === 'comma' && !endsClause) return [];

    if (this.#is(at, 'it') && this.#is(from, 'guilty') && this.#pronouns.it !== null) {
      return [this.#pronouns.it];
    }

    const seats = this.#seatsAt(at);
    while (this.#isListedWith(at)) {
      at -= 2;
      seats.unshift(...this.#seatsAt(at));
    }
    return seats;
  }

  /** Whether the player at `at` ends a list. A comma alone makes none: `dee, bob is mafia`. */
  #isListedWith(at: number): boolean {
    if (!this.#is(at, 'name') || !this.#is(at - 2, 'name', 'you', 'them')) return false;
    if (this.#is(at - 1, 'and')) return at - 2 >= this.#start;
    return this.#is(at - 1, 'comma') && this.#is(at + 1, 'and', 'comma');
  }

  #peopleFrom(start: number): { seats: Seat[]; end: number } {
    if (!this.#is(start, ...PEOPLE)) return { seats: [], end: start };
    const seats = this.#seatsAt(start);
    let end = start + 1;
    while (this.#is(end, 'and') && this.#is(end + 1, 'name') && !this.#isSubject(end + 1)) {
      seats.push(...this.#seatsAt(end + 1));
      end += 2;
    }
    return { seats, end };
  }

  #isSubject(at: number): boolean {
    return this.#is(at + 1, 'is', 'hearsay', 'guilty', 'innocent', 'role');
  }

  #seatsAt(at: number): Seat[] {
    const word = this.#words[at];
    if (word?.kind === 'name') return [word.seat];
    if (word?.kind === 'me') return [this.#pronouns.me];
    if (word?.kind !== 'you' && word?.kind !== 'them') return [];

    const named = this.#words.slice(0, at).findLast(({ kind }) => kind === 'name');
    const seat =
      word.kind === 'them' && named?.kind === 'name' ? named.seat : this.#pronouns[word.kind];
    return seat === null ? [] : [seat];
  }

  #add(seats: readonly Seat[], isGuilty: boolean, end: number, role?: Role): void {
    this.#found.push(...seats.map((seat) => ({ seat, isGuilty, role })));
    this.#start = end;
  }
}

/** The `so` of `so quiet` joins no clauses. */
function isStress(words: readonly Word<unknown>[], at: number): boolean {
  const isBeforeDescription = ['guilty', 'innocent', 'sure'].includes(words[at + 1]?.kind ?? '');
  return words[at]?.kind === 'but' && isBeforeDescription && words[at - 1]?.kind !== 'comma';
}

/** `def bob` accuses, where `bob is def town` only stresses. */
function isSureOfName(words: readonly Word<unknown>[], at: number): boolean {
  const isOpening =
    at === 0 || ['comma', 'yes', 'no', 'filler'].includes(words[at - 1]?.kind ?? '');
  return isOpening && words[at]?.kind === 'sure' && words[at + 1]?.kind === 'name';
}
