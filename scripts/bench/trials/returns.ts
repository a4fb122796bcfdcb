import { inWaves } from '../load.ts';
import { arrange, Player } from '../player.ts';
import { progress } from '../progress.ts';
import { scratchFolder, startDaemon } from '../server.ts';
import { trial } from './trial.ts';

const PLAYERS = 1000;

type Cost = Record<'cpuUs' | 'seconds', number>;

/** 1,000 Bingo players come back after `kill -9`: to one room, against ten rooms of 100. */
export const returns = trial({
  name: 'returns',
  keys: ['returnGrowthTenfold'],
  async run() {
    const small = await costOfReturning(PLAYERS / 10);
    const large = await costOfReturning(PLAYERS);
    return {
      figures: { returnGrowthTenfold: large.cpuUs / small.cpuUs },
      details: { 'room of 100': small, 'room of 1,000': large },
    };
  },
});

/** It is counted until each room's first player has seen all come back, which its last round tells. */
async function costOfReturning(roomSize: number): Promise<Cost> {
  progress(`Returns: seating rooms of ${roomSize}`);
  const folder = scratchFolder();
  const crashed = await startDaemon(folder);
  const tokens: string[] = [];
  while (tokens.length < PLAYERS) {
    tokens.push(...(await openHall(crashed.port, `hall${tokens.length}`, roomSize)));
  }
  await crashed.stop('SIGKILL');

  progress(`Returns: coming back to rooms of ${roomSize}`);
  const server = await startDaemon(folder);
  const before = await server.usage();
  const startedAt = performance.now();
  const players = await inWaves(PLAYERS, async (number) => {
    const player = await Player.connect(server.port, 'back', tokens[number]);
    if (number % roomSize > 0) player.ignoreUpdates();
    return player;
  });
  for (const player of players.filter(({ view }) => view)) {
    await player.until(({ members }) => Object.values(members).every(({ isAway }) => !isAway));
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const after = await server.usage();
  await server.stop('SIGKILL');
  return { cpuUs: (after.cpuUs - before.cpuUs) / PLAYERS, seconds };
}

/** Resolves to the players' tokens. No ball is drawn while they come back. */
async function openHall(port: number, room: string, size: number): Promise<string[]> {
  const enter = async (name: string): Promise<Player> => {
    const player = await Player.connect(port, name);
    player.ignoreUpdates();
    await player.must({ type: 'join', room });
    return player;
  };

  const host = await enter(`${room}-host`);
  await host.must({ type: 'set', option: 'graceSeconds', value: 3600 });
  const tokens = await inWaves(size - 1, async (number) => {
    const guest = await enter(`${room}-${number}`);
    guest.drop();
    return guest.token;
  });
  await arrange([host], { type: 'start', game: 'bingo' }, { type: 'pause' });
  return [host.token, ...tokens];
}
