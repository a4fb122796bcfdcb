import type { Page, Situation } from '@parlor/client';
import { useCallback, useState } from 'react';

/** Results stay up until the player or the host moves on from them, or a match starts. */
export function usePage({ room, place, isRunning }: Situation): [Page, (page: Page) => void] {
  const latest = room.results?.number ?? 0;
  const [wish, setWish] = useState<{ results: number; page: Page }>({
    results: latest,
    page: place === 'deciding' ? 'results' : 'lobby',
  });
  const show = useCallback((page: Page) => setWish({ results: latest, page }), [latest]);

  // A plan that changes as a match ends is only the playlist's next step.
  const plan = `${room.game} ${room.night !== null}`;
  const [seen, setSeen] = useState({ results: latest, plan });
  if (seen.results !== latest || seen.plan !== plan) {
    if (seen.results === latest) show('lobby');
    setSeen({ results: latest, plan });
  }

  const wanted = wish.results === latest ? wish.page : 'results';

  if (isRunning) return [place === 'deciding' && wanted === 'results' ? 'results' : 'match', show];
  if (wanted === 'results' || wanted === 'final-board') return [wanted, show];
  return [room.night?.isOver ? 'podium' : 'lobby', show];
}
