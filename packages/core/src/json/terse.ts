// JSON in about half the bytes. docs/protocol.md has the grammar. It keeps nothing between
// messages, so one text serves every client that is sent the same value.

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The first 52 words are a letter each. Each later 52 have one of these before the letter. */
const PAGES = ['', '*', '#', '$', '%', '&'];

const MAX_DEPTH = 64;
const LARGE_OBJECT = 16;
const INDEX = /^(?:0|[1-9]\d{0,8})$/;
const TOKEN = /(\d+)'|(-?\d[\d.e+-]*),|([*#$%&]?[a-zA-Z])|[[{.!?_]/y;

/** Writes and reads JSON values, with a short code for each of `words` as a key or as a string. */
export class TerseCodec {
  readonly #codes = new Map<string, string>();
  readonly #words = new Map<string, string>();
  /** A crowd's patches share their large part. Values are immutable, so its text can be shared too. */
  #lastLarge: { readonly object: object; readonly text: string } | null = null;

  constructor(words: readonly string[]) {
    words.forEach((word, index) => {
      const page = PAGES[Math.floor(index / LETTERS.length)];
      if (page === undefined) throw new RangeError('There are more words than codes.');
      const code = page + LETTERS.charAt(index % LETTERS.length);
      this.#codes.set(word, code);
      this.#words.set(code, word);
    });
  }

  /** As in JSON, an undefined member is left out, and any other value that it lacks is null. */
  encode(value: unknown): string {
    switch (typeof value) {
      case 'string':
        return this.#codes.get(value) ?? `${value.length}'${value}`;
      case 'number':
        return Number.isFinite(value) ? `${value},` : '_';
      case 'boolean':
        return value ? '!' : '?';
      case 'object':
        if (value === null) return '_';
        return Array.isArray(value) ? this.#encodeArray(value) : this.#encodeObject(value);
      default:
        return '_';
    }
  }

  /** Undefined unless `text` is exactly one value. */
  decode(text: unknown): unknown {
    if (typeof text !== 'string') return undefined;
    const reader = new Reader(text, this.#words);
    const value = reader.value(0);
    return reader.isAtEnd ? value : undefined;
  }

  #encodeArray(items: readonly unknown[]): string {
    let text = '[';
    for (const item of items) text += this.encode(item);
    return `${text}]`;
  }

  /** An object of one member needs no end, which makes the path down a patch short. */
  #encodeObject(object: object): string {
    if (object === this.#lastLarge?.object) return this.#lastLarge.text;
    let text = '';
    let count = 0;
    for (const key of Object.keys(object)) {
      const member: unknown = object[key as keyof object];
      if (member === undefined) continue;
      text += this.#encodeKey(key) + this.encode(member);
      count++;
    }
    text = count === 1 ? `.${text}` : `{${text}}`;
    if (count >= LARGE_OBJECT) this.#lastLarge = { object, text };
    return text;
  }

  #encodeKey(key: string): string {
    return this.#codes.get(key) ?? (INDEX.test(key) ? `${key},` : `${key.length}'${key}`);
  }
}

/** Each method gives undefined where the text is malformed. */
class Reader {
  readonly #text: string;
  readonly #words: ReadonlyMap<string, string>;
  #at = 0;

  constructor(text: string, words: ReadonlyMap<string, string>) {
    this.#text = text;
    this.#words = words;
  }

  get isAtEnd(): boolean {
    return this.#at === this.#text.length;
  }

  value(depth: number): unknown {
    TOKEN.lastIndex = this.#at;
    const [token, length, digits, code] = TOKEN.exec(this.#text) ?? [];
    if (token === undefined || depth > MAX_DEPTH) return undefined;
    this.#at += token.length;

    if (code !== undefined) return this.#words.get(code);
    if (digits !== undefined) return Number.isFinite(Number(digits)) ? Number(digits) : undefined;
    if (length !== undefined) return this.#string(Number(length));
    if (token === '[') return this.#array(depth + 1);
    if (token === '{' || token === '.') return this.#object(depth + 1, token === '.');
    return token === '_' ? null : token === '!';
  }

  #string(length: number): string | undefined {
    const start = this.#at;
    this.#at += length;
    return this.#at <= this.#text.length ? this.#text.slice(start, this.#at) : undefined;
  }

  #array(depth: number): unknown[] | undefined {
    const items = [];
    while (!this.#skips(']')) {
      const item = this.value(depth);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  #object(depth: number, hasOneMember: boolean): object | undefined {
    const members: [string | number, unknown][] = [];
    while (hasOneMember ? members.length === 0 : !this.#skips('}')) {
      const key = this.value(depth);
      if (typeof key !== 'string' && typeof key !== 'number') return undefined;
      const member = this.value(depth);
      if (member === undefined) return undefined;
      members.push([key, member]);
    }
    return Object.fromEntries(members);
  }

  #skips(character: string): boolean {
    const isNext = this.#text[this.#at] === character;
    if (isNext) this.#at++;
    return isNext;
  }
}
