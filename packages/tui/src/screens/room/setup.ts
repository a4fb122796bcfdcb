import type { Situation } from '@parlor/client';
import { optionText, type OptionValue } from '@parlor/core';
import { settableOptions } from '@parlor/core/room/room-options';
import { dim, feedbackRows, row, wrapped, type Picture } from '../../drawing/index.ts';
import { labelled } from '../../panes/labelled.ts';

/** What the options come to for those who are queued, or for a good table while they are too few. */
export function previewRows({ room: { preview } }: Situation, columns: number): Picture {
  if (!preview) return [];
  if (preview.isFault) return feedbackRows({ ok: false, message: preview.text }, columns);
  return wrapped(row(preview.isExample && dim('For example, '), preview.text), columns, 2);
}

/** A timer's name ends in its unit. */
export function settingText(name: string, value: OptionValue): string {
  return name.endsWith('Seconds') ? `${optionText(value)} s` : optionText(value);
}

export function setupRows(situation: Situation, columns: number): Picture {
  const specs = settableOptions(situation.chosen?.game);
  const changed = Object.entries(situation.room.options)
    .filter(([name, value]) => value !== specs[name]?.default)
    .map(([name, value]) => `${specs[name]?.label ?? name} ${settingText(name, value)}`);
  const options = changed.length > 0 ? labelled('Options', changed.join(', '), columns) : [];
  return [...previewRows(situation, columns), ...options.slice(0, 3)];
}
