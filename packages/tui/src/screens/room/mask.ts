import { maskedLines, type ShownPrompt, type Situation } from '@parlor/client';
import type { Line } from '@parlor/core/protocol';
import { useCallback, useMemo, useState } from 'react';
import { on } from '../../keys/binding.ts';
import { ROOM } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import { useSession } from '../session.ts';
import { blindPrompt, hiddenPrompt } from './masked-prompts.ts';

/** The streamer's switch. */
export interface Mask {
  readonly isOn: boolean;
  /** The lines that may be shown. */
  readonly lines: readonly Line[];
  /** Stands in for the prompt while that, or its absence, would tell a secret. */
  readonly prompt: ShownPrompt | null;
}

export function useMask({ room, shown, isRunning }: Situation, lines: readonly Line[]): Mask {
  const { connection, preferences } = useSession();
  const { streamer } = preferences;
  // A look lasts until the phase changes, so that it never uncovers the next secret.
  const moment = isRunning ? `${shown?.match.number} ${shown?.banner.phase}` : `${room.invitation}`;
  const [shownAt, setShownAt] = useState<string | null>(null);
  if (shownAt !== null && shownAt !== moment) setShownAt(null);

  const isOn = streamer && shownAt !== moment;
  const unmask = useCallback(() => setShownAt(moment), [moment]);
  useKeys([
    streamer && on(ROOM.peek, isOn ? unmask : () => setShownAt(null), isOn ? 'show' : 'hide'),
  ]);

  const secrets = isOn && isRunning;
  const turn = secrets ? shown?.banner.secretTurn : undefined;
  const prompt = useMemo(() => {
    if (!turn) return null;
    const offers = turn.choices;
    return offers.length > 0
      ? blindPrompt(moment, offers, room, connection)
      : hiddenPrompt(moment, unmask);
  }, [turn, room, connection, moment, unmask]);

  return {
    isOn,
    lines: useMemo(() => (secrets ? maskedLines(lines, '(F2 shows it)') : lines), [lines, secrets]),
    prompt,
  };
}
