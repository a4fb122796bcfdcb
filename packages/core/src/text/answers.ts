import { foldName } from './names.ts';
import { spelled, tokensOf, withNumberWords, type Token } from './numbers.ts';
import { singularsOf } from './plurals.ts';
import { quantityOf } from './units.ts';

/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other marks spell words. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0652]/gu;
const SPACING = /[\s\p{Default_Ignorable_Code_Point}]/gu;
const PUNCTUATION = /[\p{P}\p{Sk}\u02b9-\u02bf]/gu;

/** Letters that Unicode does not take apart, as people type them without the accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae',
  đ: 'd',
  ħ: 'h',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
};

/** Marks that are written in more than one way, and the one way in which each is read. */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Pd}−]/gu, '-'],
  [/⁄/g, '/'],
  [/٫/g, '.'],
  [/٬/g, ','],
  [/♯/g, '#'],
  [/&/g, ' and '],
  [/^negative |^- (?=\d)/g, 'minus '],
  [/^\+(?=\d)/g, ''],
  [/[\p{Default_Ignorable_Code_Point}\u02b9-\u02bf\u0640`]|[\u0653-\u0655]/gu, ''],
  [/(?<=\p{L})['’](?=\p{L})/gu, ''],
];

const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
const ARTICLES: readonly Token[] = ['a', 'an', 'the'];
/** Not the brackets of `f(x)`. */
const ASIDE = /(?<!\b\w{1,3})[([][^()[\]]*[)\]]|（[^（）]*）/g;

/** The forms in which an answer is compared. */
interface Forms {
  readonly whole: readonly string[];
  /** Without its unit or what it has in brackets. */
  readonly shortened: readonly string[];
}

/**
 * Whether two answers say the same thing. One may leave out the other's unit or brackets, but two
 * that differ in them differ: `100` is both `$100` and `£100`, which are not each other.
 */
export function isSameAnswer(one: string, other: string): boolean {
  return areSame(formsOf(one), formsOf(other));
}

/** A test for being the same as any of these answers, which reads each of them only once. */
export function sameAsAny(answers: readonly string[]): (answer: string) => boolean {
  const known = answers.map(formsOf);
  return (answer) => {
    const forms = formsOf(answer);
    return known.some((other) => areSame(forms, other));
  };
}

function areSame(one: Forms, other: Forms): boolean {
  return (
    one.whole.some((form) => other.whole.includes(form) || other.shortened.includes(form)) ||
    one.shortened.some((form) => other.whole.includes(form))
  );
}

/** Reading an answer costs far more than comparing two, and a round compares each with every other. */
const recentForms = new Map<string, Forms>();
const MAX_RECENT = 10_000;

function formsOf(answer: string): Forms {
  let forms = recentForms.get(answer);
  if (!forms) {
    if (recentForms.size >= MAX_RECENT) recentForms.clear();
    recentForms.set(answer, (forms = readForms(answer)));
  }
  return forms;
}

function readForms(answer: string): Forms {
  const forms = formsOfText(answer);
  const main = answer.replace(ASIDE, ' ');
  if (main === answer || main.trim() === '') return forms;

  const { whole, shortened } = formsOfText(main);
  return { whole: forms.whole, shortened: [...forms.shortened, ...whole, ...shortened] };
}

function formsOfText(text: string): Forms {
  const tokens = tokensOf(standardised(text));
  if (tokens.length === 0) return { whole: [foldAnswer(text)], shortened: [] };

  // Each reading is kept beside the plainer one, so that `a corn` is both `corn` and `acorn`.
  const written = ARTICLES.includes(tokens[0] ?? '')
    ? [tokens, ...withoutArticle(tokens)]
    : [tokens];
  const readings = written.flatMap((reading) => [reading, withNumberWords(reading)]);
  const quantities = readings.flatMap((reading) => quantityOf(reading) ?? []);
  return {
    whole: [
      ...readings.flatMap(withSingulars),
      ...quantities.map(({ amount, unit }) => [...amount, unit]),
    ].map(spelled),
    shortened: quantities.map(({ amount }) => spelled(amount)),
  };
}

/** The `A` of `A+` is no article. */
function withoutArticle([, ...rest]: readonly Token[]): Token[][] {
  return rest.some((token) => /[\p{L}\p{N}]/u.test(String(token))) ? [rest] : [];
}

/** A last word may have several singulars; for `birds of prey` and `cats and dogs`, one will do. */
function withSingulars(tokens: readonly Token[]): (readonly Token[])[] {
  const singulars = tokens.map((token) => (typeof token === 'string' ? singularsOf(token) : []));
  return [
    tokens,
    tokens.map((token, at) => singulars[at]?.[0] ?? token),
    ...(singulars.at(-1) ?? []).map((singular) => tokens.with(-1, singular)),
  ];
}

function standardised(text: string): string {
  // Folding would turn `1½` into `11/2`, and `10²` into `102`.
  const spaced = text.replace(/[¼-¾⅐-⅞]/g, ' $&').replace(/(?<=\d)[⁰¹²³⁴-⁹]+/g, '^$&');
  const letters = plainLetters(spaced)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
  return VARIANTS.reduce((read, [variant, standard]) => read.replace(variant, standard), letters);
}

function plainLetters(text: string): string {
  return foldName(text)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/[æđħłøœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replaceAll('ς', 'σ');
}

/**
 * An answer without case, accents, spacing and punctuation. Text that is nothing but punctuation
 * keeps it. Too coarse for comparing answers (`3.5` gives `35`): that is for `isSameAnswer`.
 */
export function foldAnswer(answer: string): string {
  const letters = plainLetters(answer).replace(SPACING, '');
  return letters.replace(PUNCTUATION, '') || letters;
}
