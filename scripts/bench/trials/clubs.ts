import { isRefusal } from '@parlor/core';
import { MAX_CLUBS_PER_PLAYER } from '@parlor/core/club';
import type { Query } from '@parlor/core/protocol';
import type { ClubFile } from '../../../packages/daemon/src/hub/clubs/club-file.ts';
import { ask } from '../../../packages/daemon/src/ops/control-client.ts';
import { inWaves } from '../load.ts';
import { arrange, gather, Player } from '../player.ts';
import { progress } from '../progress.ts';
import { scratchFolder, startDaemon, type Server } from '../server.ts';
import { median } from '../statistics.ts';
import { trial } from './trial.ts';

const CLUBS = 10_000;
const STARTS = 9;
const MEMBERS = 9;
const SLICES = 9;
const QUERIES_A_SLICE = 300;

/** How long a daemon takes to listen, and how many timers it then has, without clubs and with many. */
export const idleClubs = trial({
  name: 'idle clubs',
  keys: ['clubStartGrowth', 'clubTimers'],
  async run() {
    const folders = [scratchFolder(), await folderWithClubs()];
    const runs = folders.map(() => ({ startMs: Array<number>(), timers: Array<number>() }));

    for (let round = 0; round < STARTS; round++) {
      progress('Clubs: starting', round, STARTS);
      for (const [index, folder] of folders.entries()) {
        const daemon = await startDaemon(folder);
        runs[index]?.startMs.push(daemon.startMs);
        runs[index]?.timers.push((await daemon.usage()).timers);
        await daemon.stop();
      }
    }

    const [none, many] = runs.map((run) => ({
      startMs: median(run.startMs),
      timers: median(run.timers),
    }));
    if (!none || !many) throw new Error('A folder was not measured.');
    return {
      figures: {
        clubStartGrowth: many.startMs / none.startMs,
        clubTimers: many.timers - none.timers,
      },
      details: { 'no clubs': none, '10,000 clubs': many },
    };
  },
});

async function folderWithClubs(): Promise<string> {
  progress('Clubs: founding');
  const folder = scratchFolder();
  const daemon = await startDaemon(folder);
  await inWaves(CLUBS / MAX_CLUBS_PER_PLAYER, async (number) => {
    const founder = await Player.connect(daemon.port, `p${number}`);
    for (let club = 0; club < MAX_CLUBS_PER_PLAYER; club++) {
      await arrange(
        [founder],
        { type: 'join', room: `r${number}-${club}` },
        { type: 'setClub', on: true },
      );
    }
    await founder.must({ type: 'leave' });
  });
  await daemon.stop();
  return folder;
}

interface Reader {
  readonly daemon: Server;
  readonly member: Player;
}

/** The daemon's CPU for a query, in a club of nine with a short past and in one with a long one. */
export const clubQueries = trial({
  name: 'club queries',
  keys: ['seasonGrowthTenfold', 'historyPageGrowthTenfold'],
  async run() {
    const readers = [await clubWith(1000), await clubWith(10_000)];
    const [fewSeason = NaN, manySeason = NaN] = await cpuUsFor(readers, { type: 'season' });
    const [fewPage = NaN, manyPage = NaN] = await cpuUsFor(readers, { type: 'history', page: 50 });
    await Promise.all(readers.map(({ daemon }) => daemon.stop()));

    return {
      figures: {
        seasonGrowthTenfold: manySeason / fewSeason,
        historyPageGrowthTenfold: manyPage / fewPage,
      },
      details: {
        '1,000 matches': { seasonCpuUs: fewSeason, pageCpuUs: fewPage },
        '10,000 matches': { seasonCpuUs: manySeason, pageCpuUs: manyPage },
      },
    };
  },
});

/** One match is played, and the club is imported again with that match multiplied. */
async function clubWith(matches: number): Promise<Reader> {
  progress(`Clubs: importing ${matches} matches`);
  const folder = scratchFolder();
  const daemon = await startDaemon(folder);
  const players = await gather(daemon.port, 'club', MEMBERS);
  const [member] = players;
  if (!member) throw new Error('The club has no founder.');

  await arrange(players, { type: 'setClub', on: true }, { type: 'start', game: 'bingo' });
  for (const player of players) await player.must({ type: 'leave' });
  const { text } = await ask(folder, 'exportClub', JSON.stringify(['club', 'json']));
  await ask(folder, 'deleteClub', 'club');
  await ask(folder, 'importClub', JSON.stringify(multiplied(JSON.parse(text), matches)));
  await member.must({ type: 'join', room: 'club' });
  return { daemon, member };
}

function multiplied(file: ClubFile, matches: number): ClubFile {
  const [match] = file.history;
  if (!match) throw new Error('The match is not in the history.');
  const history = Array.from({ length: matches }, (_, at) => ({ ...match, number: at + 1 }));
  return {
    ...file,
    history,
    seasons: file.seasons.map((season) => ({ ...season, matches })),
    replays: [],
  };
}

/** The daemons take turns, so that a busy moment on the machine falls on both. */
async function cpuUsFor(readers: readonly Reader[], query: Query): Promise<number[]> {
  const slices = readers.map((): number[] => []);
  for (let slice = 0; slice < SLICES; slice++) {
    progress(`Clubs: asking for the ${query.type}`, slice, SLICES);
    for (const [index, { daemon, member }] of readers.entries()) {
      const before = await daemon.usage();
      for (let count = 0; count < QUERIES_A_SLICE; count++) {
        const reply = await member.ask(query);
        if (isRefusal(reply)) throw new Error(`${query.type} was refused: ${reply.message}`);
      }
      slices[index]?.push(((await daemon.usage()).cpuUs - before.cpuUs) / QUERIES_A_SLICE);
    }
  }
  return slices.map(median);
}
