import { randomInt } from 'node:crypto';
import { DIGITS, MAX_GUESSES } from '@parlor/core/games/codebreaker';
import type { SceneView } from '@parlor/core/protocol';
import { quickRng } from '@parlor/core/random';
import { arrange, gather, type Player } from './player.ts';

export const SEATS = 3;
export const CODE_LENGTH = 8;
export const GUESSES_A_ROUND = SEATS * MAX_GUESSES;

/** The workload's room, on any server: three players who guess in turn. */
export interface CodebreakerRoom {
  /** Resolves with the guesser's clue in hand. */
  guess(seat: number, digits: string): Promise<unknown>;
  /** Whatever the players must do between two rounds. */
  nextRound?(): Promise<void>;
}

export type OpenRoom = (port: number, name: string) => Promise<CodebreakerRoom>;

/** A round's guesses, all different. */
export function drawGuesses(): string[] {
  const rng = quickRng(randomInt(2 ** 32));
  const guesses = new Set<string>();
  while (guesses.size < GUESSES_A_ROUND) {
    guesses.add(rng.shuffle(DIGITS).slice(0, CODE_LENGTH).join(''));
  }
  return [...guesses];
}

/** How many digits the viewer's next guess needs, once that has been chosen. */
export function codeLength({ match }: SceneView): number | undefined {
  const tries = match?.scene.find((block) => block.type === 'table');
  return match?.isOver ? undefined : tries?.columns[0]?.length;
}

/** In Parlor a round is a match: it is sealed, ranked and rated, and all three ask for another. */
export const openParlorRoom: OpenRoom = async (port, name) => {
  const players = await gather(port, name, SEATS);
  // A full table would start at once, with a clock that may run out during other servers' turns.
  await players.at(-1)?.must({ type: 'sitOut' });
  await arrange(
    players,
    { type: 'chooseGame', game: 'codebreaker' },
    { type: 'set', option: 'guessSeconds', value: 3600 },
  );
  await players.at(-1)?.must({ type: 'queue' });
  await chooseLength(players);

  return {
    async guess(seat, digits) {
      const player = players[seat];
      // One guess in two million cracks the code, and ends that player's round.
      if (player?.view?.prompt?.text) await player.answer({ text: digits });
    },
    async nextRound() {
      for (const player of players) {
        await player.until((view) => view.match?.isOver);
        await player.answer({ choice: 'p' });
      }
      await chooseLength(players);
    },
  };
};

async function chooseLength(players: readonly Player[]): Promise<void> {
  await Promise.all(
    players.map(async (player) => {
      await player.until((view) => view.match?.isOver === false);
      if (player.view?.match?.seat === 0) await player.answer({ choice: String(CODE_LENGTH) });
      await player.until(codeLength);
    }),
  );
}
