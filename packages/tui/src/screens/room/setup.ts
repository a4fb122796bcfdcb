import { changedSettings, type Situation } from '@parlor/client';
import { dim, feedbackRows, row, wrapped, type Picture } from '../../drawing/index.ts';
import { labelled } from '../../panes/labelled.ts';

/** What the options come to for those who are queued, or for a good table while they are too few. */
export function previewRows({ room: { preview } }: Situation, columns: number): Picture {
  if (!preview) return [];
  if (preview.isFault) return feedbackRows({ ok: false, message: preview.text }, columns);
  return wrapped(row(preview.isExample && dim('For example, '), preview.text), columns, 2);
}

export function setupRows(situation: Situation, columns: number): Picture {
  const changed = changedSettings(situation);
  const options = changed.length > 0 ? labelled('Options', changed.join(', '), columns) : [];
  return [...previewRows(situation, columns), ...options.slice(0, 3)];
}
