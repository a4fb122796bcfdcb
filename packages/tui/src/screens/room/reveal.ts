import { isRevealing, linesBeforeReveal, viewBeforeReveal } from '@parlor/client';
import type { Line, SceneView } from '@parlor/core/protocol';
import { useMemo, useState } from 'react';
import { useTick } from '../../widgets/tick.ts';

const TICK_MS = 250;

/** What the rankings and the chat may know, so that they never run ahead of the scene. */
export function useRevealed(
  room: SceneView,
  lines: readonly Line[],
  now: () => number,
): { readonly room: SceneView; readonly lines: readonly Line[] } {
  const [earlier, setEarlier] = useState<SceneView | null>(null);
  const isHeld = isRevealing(room, now());
  useTick(isHeld ? TICK_MS : null);
  if (!isHeld && earlier !== room) setEarlier(room);

  return useMemo(
    () =>
      isHeld
        ? { room: viewBeforeReveal(room, earlier), lines: linesBeforeReveal(lines) }
        : { room, lines },
    [isHeld, earlier, room, lines],
  );
}
