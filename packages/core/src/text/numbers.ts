// Reads the numbers in an answer, however they are written.

/** A number, or a word or symbol. */
export type Token = number | string;

function valued(words: string, valueAt: (place: number) => number): [string, number][] {
  return words.split(' ').map((word, place) => [word, valueAt(place)]);
}

const SMALL_NUMBERS = new Map([
  ...valued('zero one two three four five six seven eight nine ten', (place) => place),
  ...valued('eleven twelve thirteen fourteen fifteen', (place) => 11 + place),
  ...valued('sixteen seventeen eighteen nineteen', (place) => 16 + place),
  ...valued('twenty thirty forty fifty sixty seventy eighty ninety', (place) => 20 + 10 * place),
  ...valued('first second third fourth fifth sixth seventh eighth ninth', (place) => 1 + place),
  ...valued('tenth eleventh twelfth thirteenth fourteenth fifteenth', (place) => 10 + place),
  ...valued('sixteenth seventeenth eighteenth nineteenth twentieth', (place) => 16 + place),
  ...valued(
    'thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth',
    (place) => 30 + 10 * place,
  ),
  ...valued('〇 一 二 三 四 五 六 七 八 九', (place) => place),
]);

const MULTIPLIERS = new Map([
  ...valued('thousand million billion trillion', (place) => 1000 ** (place + 1)),
  ...valued('十 百 千 万', (place) => 10 ** (place + 1)),
  ['hundred', 100],
  ['dozen', 12],
]);

const DENOMINATORS = new Map([
  ...valued('half third quarter fifth sixth seventh eighth ninth tenth', (place) => 2 + place),
  ['fourth', 4],
]);

const ROMAN_NUMERALS = new Map(
  valued('i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii', (place) => 1 + place),
);

/** A mixed number or a fraction; or digits with a sign and separators; or a word; or a symbol. */
const TOKEN = new RegExp(
  [
    String.raw`(?<sign>(?<![\p{L}\p{N}] ?)-(?=\p{Sc}?\.?\d))`,
    String.raw`(?<![\d/])(?:(?<whole>\d+) )?(?<over>\d+) ?/ ?(?<under>[1-9]\d*)(?![\d/])`,
    String.raw`(?<digits>\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*|(?<![\p{L}.])\.\d+)(?:(?:st|nd|rd|th)\b)?`,
    String.raw`(?<word>^[a-z]{1,2}[-*]$|[\p{L}\p{M}]+#?|[\p{S}\p{N}%])`,
  ].join('|'),
  'gu',
);

/** `1,000.5` and India's `1,00,000`. */
const COMMA_THOUSANDS = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
/** `1.000`, `1.234.567` and `1.234,5`, but not `3.142`. */
const POINT_THOUSANDS = /^[1-9]\d{0,2}(?:\.000|(?:\.\d{3}){2,}|(?:\.\d{3})+,\d+)$/;
/** A double holds this many digits exactly. */
const MAX_DIGITS = 15;

/** Splits lower-case text into words, symbols and the numbers that are written in digits. */
export function tokensOf(text: string): Token[] {
  const plain = text.replace(/(?!\d)\p{Nd}/gu, asciiDigit);
  return Array.from(plain.matchAll(TOKEN)).flatMap(({ groups = {} }): Token[] => {
    const { sign, whole, over, under, digits, word = '' } = groups;
    if (sign) return ['minus'];
    if (over) return [Number(whole ?? 0) + Number(over) / Number(under)];
    return [digits ? valueOfDigits(digits) : word];
  });
}

/** Unicode lays out every script's digits in runs of ten, from zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** What is no one number, such as `1.2.3` or `007`, stays text. */
function valueOfDigits(written: string): Token {
  let digits = written.replace(/[ '’]/g, '');
  if (COMMA_THOUSANDS.test(digits)) digits = digits.replaceAll(',', '');
  else if (POINT_THOUSANDS.test(digits)) digits = digits.replaceAll('.', '');

  const value = Number(digits.replace(',', '.'));
  const isNumber = !Number.isNaN(value) && !/^0\d/.test(digits) && digits.length <= MAX_DIGITS;
  return isNumber ? value : digits;
}

/** Replaces English number words, Han numerals and a closing Roman numeral with their values. */
export function withNumberWords(written: readonly Token[]): Token[] {
  const tokens = written.flatMap((token) =>
    /^[〇一二三四五六七八九十百千万]+$/.test(String(token)) ? Array.from(String(token)) : token,
  );
  const read: Token[] = [];
  while (tokens.length > 0) {
    const roman = read.length > 0 && tokens.length === 1 && valueIn(ROMAN_NUMERALS, tokens[0]);
    if (roman) return [...read, roman];
    const number = takeNumber(tokens);
    read.push(...(number === undefined ? tokens.splice(0, 1) : [number]));
  }
  return read;
}

function valueIn(table: ReadonlyMap<string, number>, token?: Token): number | undefined {
  return typeof token === 'string' ? table.get(token) : undefined;
}

// Each of these takes what it reads off the front of `tokens`.

function takeNumber(tokens: Token[]): number | undefined {
  const isSpelled = typeof tokens[0] === 'string';
  const whole = takeFraction(tokens) ?? takeWhole(tokens);
  if (whole === undefined) return undefined;

  const next = valueIn(SMALL_NUMBERS, tokens[0]) ?? 0;
  const isYear = isSpelled && whole >= 10 && whole <= 20 && next >= 10;
  if (isYear) return whole * 100 + (takeWhole(tokens) ?? 0);

  if (tokens[0] === 'and' && fractionAt(tokens, 1) !== undefined) {
    tokens.shift();
    return whole + (takeFraction(tokens) ?? 0);
  }
  return whole + takeDecimals(tokens);
}

/** `a half`, `two thirds`. `A third` alone could be either, and counts as the fraction. */
function fractionAt(tokens: readonly Token[], at: number): number | undefined {
  const over = tokens[at] === 'a' ? 1 : valueIn(SMALL_NUMBERS, tokens[at]);
  const under = DENOMINATORS.get(String(tokens[at + 1]).replace(/s$/, ''));
  return over && under && over < under ? over / under : undefined;
}

function takeFraction(tokens: Token[]): number | undefined {
  if (tokens[0] === 'half') tokens.unshift('a');
  const fraction = fractionAt(tokens, 0);
  if (fraction !== undefined) tokens.splice(0, 2);
  return fraction;
}

/** `two thousand and five`, `1.5 million`. Each part must be smaller than the one before. */
function takeWhole(tokens: Token[]): number | undefined {
  const parts = typeof tokens[0] === 'number' ? tokens.splice(0, 1).map(Number) : [];
  let room = parts.length > 0 ? 0 : Infinity;

  for (;;) {
    const skipped = tokens[0] === 'and' && parts.length > 0 && room >= 100 ? 1 : 0;
    const small = valueIn(SMALL_NUMBERS, tokens[skipped]);
    const multiplier = valueIn(MULTIPLIERS, tokens[0]);
    if (small !== undefined && small < room) {
      parts.push(small);
      room = small >= 20 ? 10 : 0;
    } else if (multiplier !== undefined) {
      const smaller = parts.splice(parts.findLastIndex((part) => part > multiplier) + 1);
      parts.push((sum(smaller) || 1) * multiplier);
      room = multiplier;
    } else {
      return parts.length > 0 ? sum(parts) : undefined;
    }
    tokens.splice(0, skipped + 1);
  }
}

/** `point one four`. */
function takeDecimals(tokens: Token[]): number {
  if (tokens[0] !== 'point') return 0;
  const values = [...tokens.slice(1), ''].map((token) => valueIn(SMALL_NUMBERS, token) ?? Infinity);
  const count = values.findIndex((value) => value > 9);
  if (count > 0) tokens.splice(0, count + 1);
  return Number(`0.${values.slice(0, count).join('')}`);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Rounds away the error of arithmetic, and keeps neighbouring numbers apart: `1-0` is not `10`. */
export function spelled(tokens: readonly Token[]): string {
  return tokens
    .map((token) => (typeof token === 'number' ? `<${token.toPrecision(MAX_DIGITS)}>` : token))
    .join('');
}
