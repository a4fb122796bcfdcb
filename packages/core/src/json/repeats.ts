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

const HASHES = 1024;

/** By the hash of four characters, one more than the place where they last were. */
const lastSeen = new Uint16Array(HASHES);

/** The remembered text and then the new one. A joined string is several times slower to read. */
const codes = new Uint16Array(BASE * BASE);

function copyCodes(text: string, to: number): void {
  for (let at = 0; at < text.length; at++) codes[to + at] = text.charCodeAt(at);
}

function hashAt(at: number): number {
  const pair = (codes[at] ?? 0) * 31 + (codes[at + 1] ?? 0);
  return ((pair * 31 + (codes[at + 2] ?? 0)) * 31 + (codes[at + 3] ?? 0)) & (HASHES - 1);
}

function lengthOfRepeat(earlier: number, at: number, end: number): number {
  const most = Math.min(LONGEST_REPEAT, at - earlier, end - at);
  let length = 0;
  while (length < most && codes[earlier + length] === codes[at + length]) length++;
  return length;
}

function referenceTo(distance: number, length: number): string {
  const high = DIGITS.charAt(Math.floor(distance / BASE));
  return MARK + high + DIGITS.charAt(distance % BASE) + DIGITS.charAt(length - SHORTEST_REPEAT);
}

function escaped(text: string): string {
  return text.includes(MARK) ? text.replaceAll(MARK, MARK + MARK) : text;
}

function packAfter(remembered: string, text: string): string {
  const start = remembered.length;
  const end = start + text.length;
  copyCodes(remembered, 0);
  copyCodes(text, start);
  lastSeen.fill(0);

  let packed = '';
  let written = start;
  for (let at = 0; at + SHORTEST_REPEAT <= end; at++) {
    const hash = hashAt(at);
    const earlier = (lastSeen[hash] ?? 0) - 1;
    lastSeen[hash] = at + 1;
    const length = at < start || earlier < 0 ? 0 : lengthOfRepeat(earlier, at, end);
    if (length < SHORTEST_REPEAT) continue;
    packed += escaped(text.slice(written - start, at - start)) + referenceTo(at - earlier, length);
    written = at + length;
    at = written - 1;
  }
  return packed + escaped(text.slice(written - start));
}

/** The members of a room are often sent the same text, after the same one. */
let lastPacked = { remembered: '', text: '', packed: '' };

/** One end of one connection. The other end must unpack all that this packs, in order. */
export class Repeats {
  #remembered = '';

  /** Null for a text that is too short to gain, or too long. Send that as it is. */
  pack(text: string): string | null {
    if (text.length < SHORTEST_TEXT || text.length > LONGEST_TEXT) return null;
    const remembered = this.#remembered;
    if (text !== lastPacked.text || remembered !== lastPacked.remembered) {
      lastPacked = { remembered, text, packed: packAfter(remembered, text) };
    }
    this.#remember(text);
    return lastPacked.packed;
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
