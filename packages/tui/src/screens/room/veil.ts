import type { Line } from '@parlor/core/protocol';
import { useCallback, useMemo, useState } from 'react';
import { on } from '../../keys/binding.ts';
import { ROOM } from '../../keys/bindings.ts';
import { useKeys } from '../../keys/input.tsx';
import type { Ask } from '../../panes/ask.ts';
import { useSession } from '../session.ts';
import { blindAsk, hiddenAsk } from './asks/veiled.ts';
import type { Situation } from './situation.ts';

/** The streamer's switch. */
export interface Veil {
  readonly isDown: boolean;
  /** The lines that may be shown. */
  readonly lines: readonly Line[];
  /** Stands in for the prompt while that, or its absence, would tell a secret. */
  readonly ask: Ask | null;
}

export function useVeil({ room, shown, isRunning }: Situation, lines: readonly Line[]): Veil {
  const { connection, preferences } = useSession();
  const { streamer } = preferences;
  // A look lasts until the phase changes, so that it never uncovers the next secret.
  const moment = isRunning ? `${shown?.match.number} ${shown?.banner.phase}` : `${room.invitation}`;
  const [liftedAt, setLiftedAt] = useState<string | null>(null);
  if (liftedAt !== null && liftedAt !== moment) setLiftedAt(null);

  const isDown = streamer && liftedAt !== moment;
  const lift = useCallback(() => setLiftedAt(moment), [moment]);
  useKeys([
    streamer && on(ROOM.peek, isDown ? lift : () => setLiftedAt(null), isDown ? 'show' : 'hide'),
  ]);

  const secrets = isDown && isRunning;
  const turn = secrets ? shown?.banner.secretTurn : undefined;
  const ask = useMemo(() => {
    if (!turn) return null;
    const offers = turn.choices;
    return offers.length > 0 ? blindAsk(moment, offers, room, connection) : hiddenAsk(moment, lift);
  }, [turn, room, connection, moment, lift]);

  return {
    isDown,
    lines: useMemo(
      () => (secrets ? lines.filter((line) => !isSecretLine(line)).map(masked) : lines),
      [lines, secrets],
    ),
    ask,
  };
}

export function isSecretLine({ isSecret, channel }: Line): boolean {
  return isSecret ?? channel === 'mafia';
}

/** Whispers are where roles get told. */
function masked(line: Line): Line {
  return line.kind === 'whisper' ? { ...line, text: '(F2 shows it)' } : line;
}
