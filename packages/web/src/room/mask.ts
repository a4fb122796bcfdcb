import type { Connection, Result, ShownPrompt, Situation } from '@parlor/client';
import type { Offer } from '@parlor/core';
import type { Block } from '@parlor/core/scene';
import { useEffect, useState } from 'react';

/** Keeps a player's secrets from whoever sits beside them. */
export interface Mask {
  /** The player has something to hide in this match. */
  readonly hasSecrets: boolean;
  /** Secrets are covered. */
  readonly isOn: boolean;
  /** The prompt, or its absence, and who hears the chat are among them. */
  readonly hidesTurn: boolean;
  readonly toggle: () => void;
}

function holdsSecret(block: Block): boolean {
  return (
    !!block.isSecret || (block.type === 'players' && block.players.some(({ secret }) => secret))
  );
}

export function useMask({ room, shown, isRunning }: Situation): Mask {
  // A look lasts until the phase changes, so that it never uncovers the next secret.
  const moment = `${shown?.match.number} ${shown?.banner.phase}`;
  const [lookedAt, setLookedAt] = useState<string | null>(null);
  if (lookedAt !== null && lookedAt !== moment) setLookedAt(null);

  useEffect(() => {
    const cover = (): void => setLookedAt(null);
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, []);

  const isSecretTurn = shown?.banner.secretTurn !== undefined;
  const hasSecrets =
    isRunning && (isSecretTurn || room.isChannelSecret || !!shown?.scene.some(holdsSecret));
  const isOn = hasSecrets && lookedAt !== moment;
  return {
    hasSecrets,
    isOn,
    hidesTurn: isOn && isSecretTurn,
    toggle: () => setLookedAt(isOn ? moment : null),
  };
}

/**
 * Stands in for the prompt during a secret turn, with the same choices for everyone. A lost pick would
 * be worse than a small line of text, so it says whether the pick counted, in the same look either way.
 */
export function coveredPrompt({ room, shown }: Situation, connection: Connection): ShownPrompt {
  const { prompt } = room;
  const offers = shown?.banner.secretTurn?.choices ?? [];

  async function pick({ key }: Offer): Promise<Result> {
    if (!prompt) return { ok: true, message: 'Nothing more is asked of you.' };
    if (!prompt.choices.some((choice) => choice.key === key)) {
      return { ok: true, message: 'Not that one. Pick another.' };
    }
    const reply = await connection.send({ type: 'choose', prompt: prompt.id, choice: key });
    return { ok: true, message: reply.ok ? 'Your pick is in. Thank you.' : reply.message };
  }

  return {
    id: `covered ${shown?.banner.phase}`,
    title: 'Secret turn',
    question: 'Touch to see what you are asked',
    choices: offers.map((offer) => ({ ...offer, confirm: true, run: () => pick(offer) })),
    isPressing: true,
  };
}
