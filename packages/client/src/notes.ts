import type { RoomCommand } from '@parlor/core/protocol';
import type { Situation } from './situation.ts';

/** What a screen steps through. A typed `/mark` takes any word. */
const MARKS = [undefined, 'suspect', 'trust', 'unsure'];

export interface Markable {
  readonly name: string;
  readonly mark: string;
  /** The command for the next mark, or the one before. */
  readonly step: (by: number) => RoomCommand;
}

/** The other players of the match, each with the viewer's mark. */
export function markablesOf({ room: { match, notes } }: Situation): Markable[] {
  return (match?.names ?? []).flatMap((name, seat) => {
    if (seat === match?.seat) return [];
    const mark = notes?.marks.find((marked) => marked.seat === seat)?.mark;
    const step = (by: number): RoomCommand => {
      return { type: 'mark', name, mark: MARKS.at((MARKS.indexOf(mark) + by) % MARKS.length) };
    };
    return { name, mark: mark ?? 'no mark', step };
  });
}
