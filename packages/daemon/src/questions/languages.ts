import { parse } from 'node:path';
import type { RawItem } from './reading.ts';

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

/** Each two-letter code, and the name of its language in lower case, with that code. */
const CODES = new Map(
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => new Intl.Locale(code).language === code && ENGLISH_NAMES.of(code))
    .flatMap((code) => [code, nameOf(code).toLowerCase()].map((key) => [key, code] as const)),
);

/** `fr` for `fr`, `fr-CA` or `French`. */
export function languageOf(label: string): string | undefined {
  const lower = label.trim().toLowerCase();
  return CODES.get(lower.replace(/(?<=^..)[-_](?:..|han[st])$/, ''));
}

/**
 * Keeps one language of a file that has several: the one in its name, as in `quiz.fr.json`, or else
 * English, or else the first by its code.
 */
export function inOneLanguage(
  items: readonly RawItem[],
  file: string,
): { items: readonly RawItem[]; warnings: string[] } {
  const languages = [...new Set(items.flatMap(({ language }) => language ?? []))].sort();
  if (languages.length < 2) return { items, warnings: [] };

  const { name, ext } = parse(file);
  const named = languageOf(parse(name).ext.slice(1));
  const stem = named ? parse(name).name : name;
  const kept = [named, 'en', ...languages].find((code) => code && languages.includes(code)) ?? '';

  const reasonFor = (code: string): string =>
    `only ${nameOf(kept)} is read; for ${nameOf(code)}, name the file ${stem}.${code}${ext}`;

  const reasons = new Map(
    languages.filter((code) => code !== kept).map((code) => [code, reasonFor(code)]),
  );
  return {
    items: items.map((item) => ({
      ...item,
      flaw: reasons.get(item.language ?? kept) ?? item.flaw,
    })),
    warnings: Array.from(
      reasons.values(),
      (reason) => `${file} has several languages, and ${reason}.`,
    ),
  };
}

function nameOf(code: string): string {
  return ENGLISH_NAMES.of(code) ?? code;
}
