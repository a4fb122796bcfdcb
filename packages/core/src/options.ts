import { refuse, type Refusal } from './refusal.ts';
import { listed } from './text/index.ts';

export type OptionValue = boolean | number | string;
export type OptionValues = Readonly<Record<string, OptionValue>>;

interface Described {
  /** A few words for the settings form. */
  readonly label: string;
  /** One sentence on what the option does. */
  readonly help: string;
  /** The heading under which the settings form shows it. */
  readonly group?: string;
}

export interface SwitchSpec extends Described {
  readonly kind: 'switch';
  readonly default: boolean;
  /** While it is on, these take the place of the defaults of other options. */
  readonly implies?: OptionValues;
}

export interface NumberSpec<Value = number | 'auto'> extends Described {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  /** An option that defaults to `auto` can be set back to it, and the game then decides. */
  readonly default: Value;
}

export interface ChoiceSpec<Value = string> extends Described {
  readonly kind: 'choice';
  readonly values: readonly Value[];
  readonly default: Value;
}

export type OptionSpec = SwitchSpec | NumberSpec | ChoiceSpec;

type SpecOf<Value> = [Value] extends [boolean]
  ? SwitchSpec
  : [Value] extends [number | 'auto']
    ? NumberSpec<Value>
    : ChoiceSpec<Value>;

/** One spec for each option. The settings form, `SET` and the docs' tables are made from these. */
export type OptionSpecs<Options> = { readonly [Name in keyof Options]: SpecOf<Options[Name]> };

export type AnyOptionSpecs = Readonly<Record<string, OptionSpec>>;

/** The spec of a timer, in seconds. */
export function seconds(initial: number, label: string, help: string): NumberSpec<number> {
  return { kind: 'number', min: 1, max: 3600, default: initial, label, help, group: 'Timers' };
}

/** Every option's value: the chosen one, or else its default. */
export function withDefaults(specs: AnyOptionSpecs, chosen: OptionValues = {}): OptionValues {
  const implied: Record<string, OptionValue> = {};
  const entries = Object.entries(specs);
  for (const [name, spec] of entries) {
    if (spec.kind === 'switch' && chosen[name] === true) Object.assign(implied, spec.implies);
  }
  const values: Record<string, OptionValue> = {};
  for (const [name, spec] of entries) values[name] = chosen[name] ?? implied[name] ?? spec.default;
  return values;
}

/** The chosen options after one more setting. A switch also sets, or resets, all that it implies. */
export function withSetting(
  specs: AnyOptionSpecs,
  chosen: OptionValues,
  { name, value }: { readonly name: string; readonly value: OptionValue },
): OptionValues {
  const spec = specs[name];
  const implied = (spec?.kind === 'switch' && spec.implies) || {};
  const kept = Object.entries(chosen).filter(([other]) => !(other in implied));
  return { ...Object.fromEntries(kept), ...(value === true && implied), [name]: value };
}

/** A value as people read and write it. */
export function optionText(value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value);
}

/** Reads one setting as people write it: names ignore case, and switches take `on` and `off`. */
export function parseOption(
  specs: AnyOptionSpecs,
  rawName: string,
  rawValue: OptionValue,
): { name: string; value: OptionValue } | Refusal {
  const found = Object.entries(specs).find(([name]) => isSameWord(name, rawName));
  if (!found) {
    const names = Object.keys(specs).join(', ');
    return refuse('unknown-option', `There is no such option. The options are ${names}.`);
  }

  const [name, spec] = found;
  const value = readValue(spec, optionText(rawValue).trim().toLowerCase());
  if (value === undefined) return refuse('bad-option', `${name} takes ${allowedValues(spec)}.`);
  return { name, value };
}

/** What an option takes, in words. */
export function allowedValues(spec: OptionSpec): string {
  switch (spec.kind) {
    case 'switch':
      return 'on or off';
    case 'choice':
      return listed(spec.values, 'or');
    case 'number': {
      const range = `a whole number from ${spec.min} to ${spec.max}`;
      return spec.default === 'auto' ? `${range}, or auto` : range;
    }
  }
}

function readValue(spec: OptionSpec, text: string): OptionValue | undefined {
  switch (spec.kind) {
    case 'switch':
      if (text === 'on' || text === 'true') return true;
      return text === 'off' || text === 'false' ? false : undefined;
    case 'choice':
      return spec.values.find((value) => isSameWord(value, text));
    case 'number': {
      if (text === 'auto' && spec.default === 'auto') return 'auto';
      const number = /^\d+$/.test(text) ? Number(text) : NaN;
      return number >= spec.min && number <= spec.max ? number : undefined;
    }
  }
}

function isSameWord(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
