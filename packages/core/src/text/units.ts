import pluralize from 'pluralize';
import type { Token } from './numbers.ts';

/** The ways to write each unit, in the singular and without spaces. The first stands for all. */
const UNITS = [
  '$ dollar usd us$ usdollar',
  '£ pound gbp lb',
  '€ euro eur',
  '¥ yen jpy 円',
  '₹ rupee inr',
  '% percent',
  '° degree',
  '°c c celsius centigrade degreec degreecelsius degreecentigrade',
  '°f f fahrenheit degreef degreefahrenheit',
  'mm millimetre millimeter',
  'cm centimetre centimeter',
  'm metre meter',
  'km kilometre kilometer',
  'in inch',
  'ft foot',
  'yd yard',
  'mi mile',
  'mg milligram',
  'g gram',
  'kg kilogram kilo',
  't tonne ton',
  'oz ounce',
  'ml millilitre milliliter',
  'l litre liter',
  'sec second',
  'min minute',
  'h hr hour',
  'day',
  'week',
  'month',
  'yr year yearold',
  'mph mileperhour',
  'kmh kph kilometreperhour kilometerperhour',
  'ad ce',
].map((names) => names.split(' '));

const UNIT_NAMED = new Map(UNITS.flatMap((names) => names.map((name) => [name, names[0]])));

export interface Quantity {
  /** The number, after its sign if it has one. */
  readonly amount: readonly Token[];
  readonly unit: string;
}

/** Reads an answer that is one number with a unit, a currency or the things counted: `8 legs`. */
export function quantityOf(tokens: readonly Token[]): Quantity | null {
  const amount: Token[] = tokens.filter((token) => typeof token === 'number' || token === 'minus');
  const words = tokens.filter((token) => !amount.includes(token)).map(String);
  if (amount.filter((token) => token !== 'minus').length !== 1) return null;

  const name = words.map((word) => pluralize.singular(word)).join('');
  const isAfterNumber = tokens.at(-1) === words.at(-1);
  const isCounted = isAfterNumber && words.length === 1 && name !== '' && name !== words[0];
  const known = isAfterNumber || /\p{Sc}|^(?:usd|gbp|eur|ad)$/u.test(name);
  const unit = (known && UNIT_NAMED.get(name)) || (isCounted || /^\p{Sc}$/u.test(name) ? name : '');
  return unit === '' ? null : { amount, unit };
}
