import type { Query, QueryOf, QueryReply } from '@parlor/core/protocol';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSession } from './session.ts';

/** The daemon's answer to a query, or null until it comes. With `everyMs`, it is kept fresh. */
export function useFacts<Type extends Query['type']>(
  query: QueryOf<Type>,
  everyMs?: number,
): QueryReply<Type> | null {
  const { connection, snapshot } = useSession();
  const isOnline = snapshot.link.state === 'online';
  const key = JSON.stringify(query);
  const [known, setKnown] = useState<{ key: string; reply: QueryReply<Type> } | null>(null);

  const ask = useEffectEvent(() => {
    void connection.ask<Type>(query).then((reply) => setKnown({ key, reply }));
  });
  useEffect(() => {
    ask();
    const timer = everyMs === undefined ? undefined : setInterval(ask, everyMs);
    return () => clearInterval(timer);
  }, [key, everyMs, isOnline]);

  return known?.key === key ? known.reply : null;
}
