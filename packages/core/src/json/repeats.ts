// Writes a stretch that a connection has just carried as a reference to it. docs/protocol.md has the
// grammar. Deflate would need binary frames, and a context of 256 KiB for each connection.

const MARK = '~';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = DIGITS.length;
const REFERENCE = /~(?:~|[A-Za-z\d+/]{3})?/g;

const SHORTEST_REPEAT = 5;
const LONGEST_REPEAT = SHORTEST_REPEAT + BASE - 1;
/** This bounds what a connection costs in memory. */
const LONGEST_REMEMBERED = 255;
const SHORTEST_TEXT = 64;
/** With the remembered text, two digits reach all of it. */
const LONGEST_TEXT = BASE * BASE - LONGEST_REMEMBERED - 1;

/** By the hash of four characters, one more than the place where they last were. */
const lastSeen = new Uint16Array(1024);

function hashAt(text: string, at: number): number {
  let hash = 0;
  for (let index = at; index < at + 4; index++) hash = hash * 31 + text.charCodeAt(index);
  return hash & (lastSeen.length - 1);
}

function lengthOfRepeat(text: string, earlier: number, at: number): number {
  const most = Math.min(LONGEST_REPEAT, at - earlier, text.length - at);
  let length = 0;
  while (length < most && text.charCodeAt(earlier + length) === text.charCodeAt(at + length)) {
    length++;
  }
  return length;
}

function referenceTo(distance: number, length: number): string {
  const high = DIGITS.charAt(Math.floor(distance / BASE));
  return MARK + high + DIGITS.charAt(distance % BASE) + DIGITS.charAt(length - SHORTEST_REPEAT);
}

const escaped = (text: string): string => text.replaceAll(MARK, MARK + MARK);

/** One end of one connection. The other end must unpack all that this packs, in order. */
export class Repeats {
  #remembered = '';

  /** Null for a text that is too short to gain, or too long. Send that as it is. */
  pack(text: string): string | null {
    if (text.length < SHORTEST_TEXT || text.length > LONGEST_TEXT) return null;
    const all = this.#remembered + text;
    let packed = '';
    let written = this.#remembered.length;

    lastSeen.fill(0);
    for (let at = 0; at + SHORTEST_REPEAT <= all.length; at++) {
      const hash = hashAt(all, at);
      const earlier = (lastSeen[hash] ?? 0) - 1;
      lastSeen[hash] = at + 1;
      const length = at < written || earlier < 0 ? 0 : lengthOfRepeat(all, earlier, at);
      if (length < SHORTEST_REPEAT) continue;
      packed += escaped(all.slice(written, at)) + referenceTo(at - earlier, length);
      written = at + length;
    }
    this.#remember(text);
    return packed + escaped(all.slice(written));
  }

  /** Undefined if it is malformed. */
  unpack(packed: unknown): string | undefined {
    if (typeof packed !== 'string' || packed.length > 2 * LONGEST_TEXT) return undefined;
    let all = this.#remembered;
    let read = 0;
    for (const { 0: token, index } of packed.matchAll(REFERENCE)) {
      all += packed.slice(read, index);
      const repeat = token === MARK + MARK ? MARK : repeatIn(all, token);
      if (repeat === undefined) return undefined;
      all += repeat;
      read = index + token.length;
    }
    const text = all.slice(this.#remembered.length) + packed.slice(read);
    this.#remember(text);
    return text;
  }

  #remember(text: string): void {
    if (text.length <= LONGEST_REMEMBERED) this.#remembered = text;
  }
}

function repeatIn(text: string, reference: string): string | undefined {
  if (reference === MARK) return undefined;
  const digit = (place: number): number => DIGITS.indexOf(reference.charAt(place));
  const start = text.length - (digit(1) * BASE + digit(2));
  const end = start + digit(3) + SHORTEST_REPEAT;
  return start >= 0 && end <= text.length ? text.slice(start, end) : undefined;
}
