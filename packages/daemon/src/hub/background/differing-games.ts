import type { AnyGame } from '@parlor/core';
import { listed } from '@parlor/core/text';
import type { HubContext } from '../hub.ts';
import { ALL_NODES, HEARTBEATS, MAX_NODES, readIndex } from '../transactions/records.ts';

type Versions = readonly Pick<AnyGame, 'id' | 'version'>[];

/** Makes the function that tells the operator, once, of each running node whose games differ. */
export function gameComparer(hub: HubContext): () => Promise<void> {
  const told = new Map<string, string>();
  return async () => {
    for (const { id, value } of await readIndex(hub.store, HEARTBEATS, ALL_NODES, MAX_NODES)) {
      if (id === hub.nodeId || !value.games || value.silentAt <= hub.time.now()) continue;

      const difference = listed(differences(hub.games, value.games));
      if (difference !== '' && difference !== told.get(id)) {
        const cure = 'Start every node with the same release and the same --game flags.';
        hub.report(`The games of node ${id} differ`, `that node ${difference}. ${cure}`);
      }
      told.set(id, difference);
    }
  };
}

function differences(ours: Versions, theirs: Versions): string[] {
  return [...new Set([...ours, ...theirs].map(({ id }) => id))].flatMap((id) => {
    const [here, there] = [ours, theirs].map((all) => all.find((game) => game.id === id)?.version);
    if (here === there) return [];
    if (there === undefined) return `lacks ${id}`;
    return here === undefined ? `also has ${id}` : `has version ${there} of ${id}, not ${here}`;
  });
}
