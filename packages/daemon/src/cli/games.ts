import { manifestOf } from '@parlor/core/room';
import type { Arguments } from '@parlor/node/command-line';
import type { GAMES_FLAGS } from './flags.ts';
import { offeredGames } from './offered-games.ts';

/** As JSON it is the `games` query's answer, for a client that has no daemon to ask yet. */
export async function games({ flags }: Arguments<typeof GAMES_FLAGS>): Promise<void> {
  const manifests = (await offeredGames(flags.game)).map(manifestOf);
  const lines = manifests.map(({ id, title, blurb }) => `${id}: ${title}. ${blurb}`);
  console.log(flags.json ? JSON.stringify({ games: manifests }) : lines.join('\n'));
}
