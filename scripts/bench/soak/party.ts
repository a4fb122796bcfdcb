import { setTimeout as sleep } from 'node:timers/promises';
import { quickRng } from '@parlor/core/random';
import { inWaves } from '../load.ts';
import { arrange, gather, type Player } from '../player.ts';
import { sum } from '../statistics.ts';
import { nextCommand } from './habits.ts';

/** A hundred players, a fifth of them at each game. */
const HUNDRED: readonly (readonly [game: string, ...roomSizes: number[]])[] = [
  ['mafia', 7, 7, 6],
  ['codebreaker', 3, 3, 3, 3, 3, 3, 2],
  ['bluffer', 5, 5, 5, 5],
  ['pawns', 4, 4, 4, 4, 4],
  ['bingo', 20],
];
const ROOMS = HUNDRED.flatMap(([game, ...sizes]) => sizes.map((size) => ({ game, size })));

/** A player looks at the screen this long after the last time. */
const GLANCE_MS = { least: 2000, most: 12_000 };

export interface Tally {
  readonly replyTimes: number[];
  refused: number;
}

/** Players in all five games, who play at a person's pace, match after match. */
export class Party {
  readonly #players: Player[] = [];
  readonly #rooms: { readonly game: string; readonly players: readonly Player[] }[] = [];
  readonly #rng = quickRng(1);
  #tally: Tally = { replyTimes: [], refused: 0 };

  get connected(): number {
    return this.#players.filter(({ isConnected }) => isConnected).length;
  }

  get matchesEnded(): number {
    return sum(this.#rooms.map(({ players: [host] }) => host?.view?.results?.number ?? 0));
  }

  async admitHundred(port: number): Promise<void> {
    const prefix = `p${this.#players.length}`;
    await inWaves(ROOMS.length, async (number) => {
      const { game = '', size = 0 } = ROOMS[number] ?? {};
      const players = await gather(port, `${prefix}r${number}`, size);
      this.#players.push(...players);
      this.#rooms.push({ game, players });
    });
  }

  /** The rooms begin one after another over this time, so that their clocks are not in step. */
  async begin(milliseconds: number): Promise<void> {
    await Promise.all(
      this.#rooms.map(async ({ game, players }, number) => {
        await sleep((milliseconds * number) / this.#rooms.length);
        await arrange(players, { type: 'chooseGame', game });
        players.forEach((player, seat) => this.#glanceLater(player, seat === 0));
      }),
    );
  }

  /** All that has been answered since the last time. */
  takeTally(): Tally {
    const tally = this.#tally;
    this.#tally = { replyTimes: [], refused: 0 };
    return tally;
  }

  #glanceLater(player: Player, isHost: boolean): void {
    const wait = GLANCE_MS.least + this.#rng.int(GLANCE_MS.most - GLANCE_MS.least);
    setTimeout(() => void this.#glance(player, isHost), wait);
  }

  async #glance(player: Player, isHost: boolean): Promise<void> {
    if (!player.isConnected) return;
    const command = player.view && nextCommand(player.view, isHost, this.#rng);
    if (command) {
      const sentAt = performance.now();
      const reply = await player.send(command).catch(() => null);
      this.#tally.replyTimes.push(performance.now() - sentAt);
      if (!reply?.ok) this.#tally.refused++;
    }
    this.#glanceLater(player, isHost);
  }
}
