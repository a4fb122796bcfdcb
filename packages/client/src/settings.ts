import { optionText, type OptionSpec, type OptionValue } from '@parlor/core';
import { settableOptions } from '@parlor/core/room/room-options';
import type { Situation } from './situation.ts';

/** A timer's name ends in its unit. */
export function settingText(name: string, value: OptionValue): string {
  return name.endsWith('Seconds') ? `${optionText(value)} s` : optionText(value);
}

export function settingHelp(name: string, spec: OptionSpec, value: OptionValue): string {
  if (value === spec.default) return spec.help;
  return `${spec.help} Usually ${settingText(name, spec.default)}.`;
}

/** The options that differ from their defaults, in words. */
export function changedSettings({ room, chosen }: Situation): string[] {
  const specs = settableOptions(chosen?.game);
  return Object.entries(room.options)
    .filter(([name, value]) => value !== specs[name]?.default)
    .map(([name, value]) => `${specs[name]?.label ?? name} ${settingText(name, value)}`);
}

/** The value one step up or down. */
export function stepped(spec: OptionSpec, value: OptionValue, step: -1 | 1): OptionValue {
  switch (spec.kind) {
    case 'switch':
      return !value;
    case 'choice': {
      const index = spec.values.indexOf(String(value)) + step;
      return spec.values.at(index % spec.values.length) ?? value;
    }
    case 'number': {
      if (typeof value !== 'number') return step > 0 ? spec.min : value;
      const next = value + step * strideAt(step > 0 ? value : value - 1);
      if (next < spec.min) return spec.default === 'auto' ? 'auto' : spec.min;
      return Math.min(next, spec.max);
    }
  }
}

/** Large numbers are timers, which nobody tunes by the second. */
function strideAt(value: number): number {
  if (value >= 120) return 30;
  return value >= 20 ? 5 : 1;
}
