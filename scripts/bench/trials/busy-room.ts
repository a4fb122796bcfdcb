import { inWaves } from '../load.ts';
import { gather, type Player } from '../player.ts';
import { progress } from '../progress.ts';
import { startDaemon } from '../server.ts';
import { median } from '../statistics.ts';
import { trial } from './trial.ts';

const PLAYERS = 40;
const MANY_ROOMS = 20;
const FLUSH_MILLISECONDS = 20;
const MOVES_EACH = 10;
const ROUNDS = 5;

/** The move is a line of chat, which every member may make at any time, and all the others get. */
export const busyRoom = trial({
  name: 'busy room',
  keys: ['oneRoomVsMany'],
  async run() {
    const server = await startDaemon();
    const together = await gather(server.port, 'hall', PLAYERS);
    const apart = await inWaves(MANY_ROOMS, (number) =>
      gather(server.port, `r${number}`, PLAYERS / MANY_ROOMS),
    );
    await server.slowFlushes(FLUSH_MILLISECONDS);

    const times = { one: Array<number>(), many: Array<number>() };
    for (let round = 0; round < ROUNDS; round++) {
      progress('Busy room: playing', round, ROUNDS);
      times.one.push(await timeToPlay(together));
      times.many.push(await timeToPlay(apart.flat()));
    }
    await server.stop();

    const [one, many] = [median(times.one), median(times.many)];
    if (many < MOVES_EACH * FLUSH_MILLISECONDS) throw new Error('The flushes were not slowed.');
    const rate = (milliseconds: number): number => (PLAYERS * MOVES_EACH * 1000) / milliseconds;
    return {
      figures: { oneRoomVsMany: one / many },
      details: {
        'one room': { movesASecond: rate(one) },
        'twenty rooms': { movesASecond: rate(many) },
      },
    };
  },
});

async function timeToPlay(players: readonly Player[]): Promise<number> {
  const startedAt = performance.now();
  await Promise.all(
    players.map(async (player) => {
      for (let move = 0; move < MOVES_EACH; move++) {
        await player.must({ type: 'say', text: `Move ${move}` });
      }
    }),
  );
  return performance.now() - startedAt;
}
