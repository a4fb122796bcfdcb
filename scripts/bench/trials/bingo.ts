import { drawnBalls, marksToMake } from '../bingo-scene.ts';
import { inWaves } from '../load.ts';
import { arrange, gather, type Player } from '../player.ts';
import { progress } from '../progress.ts';
import { scratchFolder, startDaemon, type Server } from '../server.ts';
import { cpuInTurns } from '../turns.ts';
import { trial } from './trial.ts';

const PLAYERS = 500;
const AT_ONCE = 50;
const SLICES = PLAYERS / AT_ONCE;
const WARM_UP_SLICES = 2;
const BALLS = 40;

/** The balls come at this speed. Then the host adds time, so that none comes between the marks. */
const SPEED = 20;
const ADDED_HOURS = 1;

/** 500 players on one daemon, who mark their cards fifty at a time. */
class Hall {
  readonly server: Server;
  moves = 0;
  readonly #waiting: Player[];

  constructor(server: Server, players: Player[]) {
    this.server = server;
    this.#waiting = players;
  }

  async mark(): Promise<void> {
    await Promise.all(
      this.#waiting.splice(0, AT_ONCE).map(async (player) => {
        for (const mark of marksToMake(player.view)) {
          await player.answer(mark);
          this.moves++;
        }
      }),
    );
  }
}

/** One room of 500 against ten of 50, which are marked one room at a time. */
export const bingo = trial({
  name: 'bingo',
  keys: ['bingoGrowthTenfold'],
  async run() {
    const halls = [await openHall(AT_ONCE), await openHall(PLAYERS)];
    for (const hall of halls) {
      for (let slice = 0; slice < WARM_UP_SLICES; slice++) await hall.mark();
    }
    const turns = { label: 'Bingo: marking', slices: SLICES - WARM_UP_SLICES };
    const cpuUs = await cpuInTurns(halls, turns, (hall) => hall.mark());
    await Promise.all(halls.map(({ server }) => server.stop()));

    const [small = NaN, large = NaN] = cpuUs.values();
    return {
      figures: { bingoGrowthTenfold: large / small },
      details: { 'room of 50': { cpuUs: small }, 'room of 500': { cpuUs: large } },
    };
  },
});

async function openHall(roomSize: number): Promise<Hall> {
  progress(`Bingo: seating rooms of ${roomSize}`);
  const server = await startDaemon(scratchFolder(), `--speed=${SPEED}`);
  const rooms = await inWaves(PLAYERS / roomSize, async (number) => {
    const players = await gather(server.port, `hall${number}`, roomSize);
    await drawBalls(players);
    return players;
  });
  return new Hall(server, rooms.flat());
}

async function drawBalls(players: readonly Player[]): Promise<void> {
  await arrange(
    players,
    { type: 'chooseGame', game: 'bingo' },
    { type: 'set', option: 'drawSeconds', value: 1 },
    { type: 'start' },
  );
  await players[0]?.until((view) => drawnBalls(view).length >= BALLS);
  for (let added = 0; added < ADDED_HOURS * 3600; added += 600) {
    await arrange(players, { type: 'addTime', seconds: 600 });
  }
}
