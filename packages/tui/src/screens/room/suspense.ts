import type { Line, RoomView } from '@parlor/core/protocol';
import { revealEnd } from '@parlor/core/scene';
import { useMemo, useState } from 'react';
import { useTick } from '../../widgets/tick.ts';
import type { Situation } from './situation.ts';

const TICK_MS = 250;

interface Known {
  readonly room: RoomView;
  readonly lines: readonly Line[];
}

/** While a scene is being revealed, the rankings and the notices stay as they were before it. */
export function useSuspense(
  { room, shown }: Situation,
  lines: readonly Line[],
  now: () => number,
): Known {
  const [before, setBefore] = useState<Known>({ room, lines });
  const isRevealing = now() < (revealEnd(shown?.scene ?? []) ?? -Infinity);
  useTick(isRevealing ? TICK_MS : null);
  if (!isRevealing && (before.room !== room || before.lines !== lines)) setBefore({ room, lines });

  return useMemo(() => {
    if (!isRevealing) return { room, lines };
    const told = new Set(before.lines);
    return { room: before.room, lines: lines.filter((line) => line.kind ?? told.has(line)) };
  }, [isRevealing, before, room, lines]);
}
