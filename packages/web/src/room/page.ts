import { firstWish, pageOf, updatedWish, type Page, type Situation } from '@parlor/client';
import { useState } from 'react';

export function usePage(situation: Situation): [Page, (page: Page) => void] {
  const [kept, setWish] = useState(() => firstWish(situation));
  const wish = updatedWish(kept, situation);
  if (wish !== kept) setWish(wish);
  return [pageOf(wish, situation), (page) => setWish((old) => ({ ...old, page }))];
}
