import type { Situation } from '@parlor/client';
import { useEffect } from 'react';
import { useScope } from '../../keys/input.tsx';

/** Rings the bell and changes the window's title when it becomes the player's turn. */
export function useAttention({ room, shown, place }: Situation, isTurnHidden: boolean): void {
  const { terminal } = useScope();
  const isTurn = room.prompt !== null && place === 'seated';
  // A further prompt for the same text or in the same phase only follows the player's own move.
  const turn = isTurn
    ? `${room.match?.number} ${room.prompt?.text?.placeholder ?? shown?.banner.phase}`
    : null;

  useEffect(() => {
    if (turn !== null) terminal.ring();
  }, [terminal, turn]);

  // Under the streamer's switch, the title must not tell whether a pick was allowed.
  const title = `${isTurn || isTurnHidden ? 'Your turn · ' : ''}Parlor · ${room.name}`;
  useEffect(() => terminal.setTitle(title), [terminal, title]);
  useEffect(() => () => terminal.setTitle('Parlor'), [terminal]);
}
