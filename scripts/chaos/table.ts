import { setTimeout as sleep } from 'node:timers/promises';
import { quickRng, type Rng } from '@parlor/core/random';
import type { Sent } from './client.ts';
import { LineClient } from './line-client.ts';
import type { Network } from './network.ts';
import type { TablePlan } from './plan.ts';
import { Player } from './player.ts';
import { SocketClient } from './socket-client.ts';

const MAX_PAUSE_MILLISECONDS = { usual: 80, busy: 20 };

/** A room that plays one game again and again, its players alternating between the gateways. */
export class Table {
  readonly game: string;
  readonly players: readonly Player[];
  /** Starts the matches, which any member may in a room that was made over TBGP. */
  readonly #starter: Player<SocketClient>;
  readonly #maxPause: number;
  #isLastMatch = false;
  #isClosed = false;

  static async gather(plan: TablePlan, network: Network): Promise<Table> {
    const { game, players, orders } = plan;
    const byLine = (name: string, first: readonly string[] = []): Promise<Player> =>
      Player.arrive(name, (hear) => LineClient.join(network.tbgpPort, name, game, hear, first));
    const bySocket = (name: string): Promise<Player<SocketClient>> =>
      Player.arrive(name, (hear) => SocketClient.join(network.port, name, game, hear));

    const founder = await byLine(`${game}0`, ['SET graceSeconds 3600', ...orders]);
    const starter = await bySocket(`${game}1`);
    const all = [founder, starter];
    while (all.length < players) {
      all.push(await (all.length % 2 === 0 ? byLine : bySocket)(`${game}${all.length}`));
    }
    return new Table(plan, all, starter);
  }

  private constructor(plan: TablePlan, players: readonly Player[], starter: Player<SocketClient>) {
    this.game = plan.game;
    this.#maxPause = MAX_PAUSE_MILLISECONDS[plan.isBusy ? 'busy' : 'usual'];
    this.players = players;
    this.#starter = starter;
  }

  /** Resolves once the last match has ended, and every command has had its answer. */
  async play(rng: Rng, onSent: (sent: Sent) => void): Promise<void> {
    const paces = this.players.map((player) => ({ player, pace: quickRng(rng.int(2 ** 31)) }));
    await Promise.all(
      paces.map(async ({ player, pace }) => {
        while (!this.#isClosed) {
          const sent = await this.#turnOf(player, pace);
          if (sent) onSent(sent);
          if (player.client.fate) throw new Error(`${player.name} is out: ${player.client.fate}`);
          await sleep(pace.int(this.#maxPause));
        }
      }),
    );
  }

  callLastMatch(): void {
    this.#isLastMatch = true;
  }

  close(): void {
    this.#isClosed = true;
    for (const { client } of this.players) client.close();
  }

  async #turnOf(player: Player, pace: Rng): Promise<Sent | null> {
    const { client, sent } = this.#starter;
    const match = client.view?.match;
    if (player !== this.#starter || (match && !match.isOver)) return player.act(pace.int(3) === 0);

    if (match && this.#isLastMatch) {
      this.#isClosed = true;
      return null;
    }
    const start = await client.run({ type: 'start', game: this.game });
    sent.push(start);
    return start;
  }
}
