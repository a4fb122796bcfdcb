import type { Connection, ShownPrompt } from '@parlor/client';
import { refuse, type Offer } from '@parlor/core';
import type { RoomView } from '@parlor/core/protocol';
import type { Feedback } from '../../drawing/index.ts';

export function hiddenPrompt(moment: string, unmask: () => void): ShownPrompt {
  return {
    id: `masked ${moment}`,
    title: 'Hidden',
    question: "The streamer's switch hides this. F2 shows it, and hides it again.",
    choices: [{ key: 'show', label: 'Show', confirm: true, run: unmask }],
    isPressing: true,
  };
}

/**
 * Lets a streamer answer unseen. Whom they picked, a refusal, or the prompt's going would each tell
 * their role, so the screen is the same whatever they pick and whatever comes of it.
 */
export function blindPrompt(
  moment: string,
  offers: readonly Offer[],
  { prompt, clock }: RoomView,
  connection: Connection,
): ShownPrompt {
  function pick(choice: string): Feedback {
    if (clock.pausedAt !== null) return refuse('paused', 'The match is paused.');
    if (prompt?.choices.some(({ key }) => key === choice)) {
      void connection.send({ type: 'choose', prompt: prompt.id, choice });
    }
    return { ok: true, message: 'Your first allowed pick counts; see F2.' };
  }

  return {
    id: `masked ${moment}`,
    title: 'Hidden',
    question: 'Pick by key. The screen will not show whom.',
    choices: offers.map((offer) => ({ ...offer, confirm: true, run: () => pick(offer.key) })),
    isPressing: true,
    isBlind: true,
  };
}
