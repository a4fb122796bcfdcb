import { firstWish, pageOf, updatedWish, type Page, type Situation } from '@parlor/client';
import { useCallback, useState } from 'react';

export function usePage(situation: Situation): [Page, (page: Page) => void] {
  const [kept, setWish] = useState(() => firstWish(situation));
  const wish = updatedWish(kept, situation);
  if (wish !== kept) setWish(wish);

  const show = useCallback((page: Page) => setWish((old) => ({ ...old, page })), []);
  return [pageOf(wish, situation), show];
}
