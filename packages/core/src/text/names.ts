import unhomoglyph from 'unhomoglyph';
import { MAX_NAME_LENGTH, MAX_ROOM_NAME_LENGTH } from '../limits.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { lengthOf } from './clean.ts';

const NAME = /^[\p{L}\p{M}\p{Nd}_.'-]+$/u;
const ROOM_NAME = /^[\p{L}\p{M}\p{Nd}_.' -]+$/u;

/** Letters and marks that draw nothing, or only on a neighbour, and so could disguise a name. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|^\p{M}/u;

function isSpelledWith(alphabet: RegExp, name: string): boolean {
  return alphabet.test(name) && !INVISIBLE.test(name);
}

export function parseName(raw: string): string | Refusal {
  const name = raw.trim().normalize('NFC');
  if (name === '' || lengthOf(name) > MAX_NAME_LENGTH) {
    return refuse('bad-name', `A name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  if (!isSpelledWith(NAME, name)) {
    return refuse('bad-name', "A name may hold letters, digits and _ - . ' but no spaces.");
  }
  return name;
}

export function parseRoomName(raw: string): string | Refusal {
  const name = raw.trim().replace(/ +/g, ' ').normalize('NFC');
  if (name === '' || lengthOf(name) > MAX_ROOM_NAME_LENGTH) {
    return refuse('bad-room-name', `A room's name has 1 to ${MAX_ROOM_NAME_LENGTH} characters.`);
  }
  if (!isSpelledWith(ROOM_NAME, name)) {
    return refuse('bad-room-name', "A room's name may hold letters, digits, spaces and _ - . '");
  }
  return name;
}

/** The form in which names are compared: case and Unicode form make no difference. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** Within other scripts, such as Thai, letters that Unicode calls confusable tell real names apart. */
const IMITATED = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\d]$/u;

/** ASCII stands for itself, or `1`, `l` and `I` would be one letter. */
function imitatedBy(letter: string): string {
  if (/\p{ASCII}/u.test(letter)) return letter;
  const model = unhomoglyph(letter);
  return IMITATED.test(model) ? model : letter;
}

/**
 * The folded name, and the folded names that it could be taken for: `bob` for one with a Greek o.
 * Two names look alike if they share one of these.
 */
export function readingsOf(name: string): string[] {
  const letters = Array.from(name.normalize('NFKD'));
  const models = letters.map(imitatedBy);
  // Unicode files every upright stroke under `l`, though it passes for a capital I as well.
  const withI = models.map((model, at) => (model === 'l' && letters[at] !== 'l' ? 'I' : model));
  return [...new Set([name, models.join(''), withI.join('')].map(foldName))];
}

export function looksLike(one: string, other: string): boolean {
  const readings = readingsOf(one);
  return readingsOf(other).some((reading) => readings.includes(reading));
}

/** Words that stand where a name does, in a list of choices or a notice: `Nobody was executed`. */
const RESERVED = 'abstain nobody everybody everyone you town mafia announcement'.split(' ');

/** Not part of `parseName`, since a player who has such a name already keeps it. */
export function isReservedName(name: string): boolean {
  return readingsOf(name).some((reading) => RESERVED.includes(reading));
}

/** Labels rows so that no two read the same: a second `bob` becomes `bob (2)`. */
export function toldApart<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  const taken = new Set<string>();
  return rows.map((row) => {
    let { name } = row;
    for (let number = 2; readingsOf(name).some((reading) => taken.has(reading)); number++) {
      name = `${row.name.replace(/ \(\d+\)$/, '')} (${number})`;
    }
    for (const reading of readingsOf(name)) taken.add(reading);
    return name === row.name ? row : { ...row, name };
  });
}

/** `ann` and 2 give `ann2`, shortened as needed to stay a legal name. */
export function numberedName(name: string, number: number): string {
  const suffix = String(number);
  const stem = Array.from(name).slice(0, MAX_NAME_LENGTH - suffix.length);
  return stem.join('') + suffix;
}
