import type { Seat } from '../step.ts';
import { foldName } from '../text/index.ts';
import { IDIOMS, VOCABULARY, type WordKind } from './vocabulary.ts';

/** A game's own words. */
export interface Lexicon<Role extends string> {
  /** What people call each role, in lower case: `['detective', 'cop']`. */
  readonly roles: Readonly<Record<Role, readonly string[]>>;
  /** To call somebody one of these is to accuse them. Any other role vouches for them. */
  readonly guiltyRoles: readonly Role[];
}

export type Word<Role> =
  | { readonly kind: 'name'; readonly seat: Seat }
  | { readonly kind: 'role'; readonly role: Role; readonly isGuilty: boolean }
  | { readonly kind: WordKind | 'comma' | 'unknown' };

export interface Sentence<Role> {
  readonly words: readonly Word<Role>[];
  readonly hasQuestionMark: boolean;
}

const SHORTEST_PREFIX = 3;
const SHORTEST_WITH_TYPO = 4;
const CONTRACTIONS: Partial<Record<WordKind, WordKind>> = {
  iAm: 'me',
  youAre: 'you',
  theyAre: 'them',
  itIs: 'it',
};

function bare(text: string): string {
  return foldName(text).replaceAll(/['’]/g, '');
}

/** `suuus` and `sus` are one word. */
function squeezed(word: string): string {
  return word.replaceAll(/(\p{L})\1+/gu, '$1');
}

/** One letter added, lost or changed, or two swapped. */
function isOneSlipFrom(typed: string, word: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const isSameFrom = (skipTyped: number, skipWord: number): boolean =>
    typed.slice(at + skipTyped) === word.slice(at + skipWord);
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && isSameFrom(2, 2);

  if (isSwap) return true;
  const isLongEnough = at > 0 && Math.min(typed.length, word.length + 1) >= SHORTEST_WITH_TYPO;
  return isLongEnough && (isSameFrom(1, 0) || isSameFrom(0, 1) || isSameFrom(1, 1));
}

/** Cuts a line into sentences, and finds what each word is: a player, a role, or a part of speech. */
export class Dictionary<Role extends string> {
  readonly #names: readonly string[];
  readonly #roles = new Map<string, Word<Role>>();

  constructor(names: readonly string[], { roles, guiltyRoles }: Lexicon<Role>) {
    this.#names = names.map(bare);
    for (const role of Object.keys(roles) as Role[]) {
      const isGuilty = guiltyRoles.includes(role);
      for (const word of roles[role]) this.#roles.set(word, { kind: 'role', role, isGuilty });
    }
  }

  sentencesOf(text: string): Sentence<Role>[] {
    let plain = bare(text).replaceAll(/\S+/g, (token) => this.#withoutMarksInName(token));
    for (const [idiom, meaning] of IDIOMS) plain = plain.replace(idiom, meaning);

    return (plain.match(/[^.!?;]+[.!?;]*|\?+/g) ?? []).map((sentence) => ({
      words: (sentence.match(/[#+]?[\p{L}\p{M}\p{N}]+|[,:=&]/gu) ?? []).flatMap((_, at, tokens) =>
        this.#wordsAt(tokens, at),
      ),
      hasQuestionMark: sentence.includes('?'),
    }));
  }

  /** A name such as `j.r.` would be cut in pieces, so it becomes `#` and its seat. */
  #withoutMarksInName(token: string): string {
    const seat = this.#names.findIndex((name) => /[_.-]/.test(name) && token.includes(name));
    const name = this.#names[seat];
    return name && /\p{L}/u.test(name) ? token.replace(name, ` #${seat}`) : token.replace('#', '');
  }

  #wordsAt(tokens: readonly string[], at: number): Word<Role>[] {
    const token = tokens[at] ?? '';
    if (token === ',' || token === ':') return [{ kind: 'comma' }];
    if (token === '=') return [{ kind: 'is' }];
    if (token === '&') return [{ kind: 'and' }];

    const seat = token.startsWith('#') ? Number(token.slice(1)) : this.#names.indexOf(token);
    if (this.#names[seat] && !isUsedAsWord(tokens, at)) return [{ kind: 'name', seat }];
    return this.#known(token) ?? this.#guessed(token);
  }

  #known(token: string): Word<Role>[] | undefined {
    const role = this.#roles.get(token);
    if (role) return [role];
    const kind = VOCABULARY.get(token);
    const subject = kind && CONTRACTIONS[kind];
    return subject ? [{ kind: subject }, { kind: 'is' }] : kind && [{ kind }];
  }

  /** A slip counts only if it could be one player alone. */
  #guessed(token: string): Word<Role>[] {
    const owner = token.endsWith('s') ? this.#names.indexOf(token.slice(0, -1)) : -1;
    if (owner !== -1) return [{ kind: 'name', seat: owner }, { kind: 'is' }];
    const short = squeezed(token);
    const stretched = short === token ? undefined : this.#known(short);
    if (stretched) return stretched;

    const [seat, ...rivals] = this.#names.flatMap((name, index) => {
      const isStart = token.length >= SHORTEST_PREFIX && name.startsWith(token);
      const isSlip = isOneSlipFrom(token, name) || (token.length > 2 && short === squeezed(name));
      return isStart || isSlip ? [index] : [];
    });
    if (seat !== undefined && rivals.length === 0) return [{ kind: 'name', seat }];

    // `framed` is no slip for `framer`.
    if (token.endsWith('ed')) return [{ kind: 'unknown' }];
    const role = [...this.#roles].find(([word]) => word.length > 4 && isOneSlipFrom(token, word));
    return [role?.[1] ?? { kind: 'unknown' }];
  }
}

/** A player may be called Will, and still `i will vote` does not name him. */
function isUsedAsWord(tokens: readonly string[], at: number): boolean {
  if (!VOCABULARY.has(tokens[at] ?? '')) return false;
  return /^(i|you|u|we|he|she|they|it|who|the|a)$/.test(tokens[at - 1] ?? '');
}
