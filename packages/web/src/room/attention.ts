import type { Situation } from '@parlor/client';
import { useEffect } from 'react';
import { useTitle } from '../browser/page.ts';

const BUZZ_MS = [60, 60, 60];

/** Vibrates and changes the title when it becomes the player's turn. A secret turn is everyone's. */
export function useAttention({ room, shown, place }: Situation): boolean {
  const isSecret = shown?.banner.secretTurn !== undefined;
  const isTurn = place === 'seated' && (room.prompt !== null || isSecret);
  // A further prompt for the same text or in the same phase only follows the player's own move.
  const topic = (!isSecret && room.prompt?.text?.placeholder) || shown?.banner.phase;
  const turn = isTurn ? `${room.match?.number} ${topic}` : null;

  useEffect(() => {
    // A browser refuses to vibrate before the page's first touch, and iOS never does.
    const mayBuzz =
      'vibrate' in navigator &&
      'userActivation' in navigator &&
      navigator.userActivation.hasBeenActive;
    if (turn !== null && mayBuzz) navigator.vibrate(BUZZ_MS);
  }, [turn]);

  useTitle(`${isTurn ? 'Your turn · ' : ''}Parlor · ${room.name}`);
  return isTurn;
}
