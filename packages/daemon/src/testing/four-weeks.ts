import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LinePlayer } from '../gateways/testing/line-player.ts';
import type { DaemonProcess } from './daemon-process.ts';
import type { ProgramBench } from './program-bench.ts';
import { connectTbgp, isSummary, type TbgpClient } from './tbgp-client.ts';

const NAMES = ['ann', 'bob', 'cy'];
const WEEKS = 4;
const QUESTIONS = 2;

/** What a member finds in the fifth week, and what the players saw in the first four. */
interface Remembered {
  readonly settings: readonly string[];
  readonly history: readonly string[];
  readonly firstReplay: string;
  readonly season: Readonly<Record<string, number>>;
  readonly questions: readonly string[];
  /** Each one's points, worked out from the summaries. */
  readonly earned: Readonly<Record<string, number>>;
}

/** A club that has forgotten nothing. */
export const WHOLE = {
  settings: [`questions ${QUESTIONS}`, 'graceSeconds 77'],
  history: ['#4 Bluffer', '#3 Bluffer', '#2 Bluffer', '#1 Bluffer'],
  firstReplay: 'bluffer',
  questions: Array.from({ length: WEEKS * QUESTIONS }, (_, at) => `What is word ${at}`),
};

/** The notices that follow a command's reply. */
async function noticesFor(client: TbgpClient, command: string): Promise<string[]> {
  await client.must(command);
  const from = client.lines.findLastIndex((line) => line.startsWith('SYSMSG '));
  await client.must('TOKEN');
  const to = client.lines.findLastIndex((line) => line.startsWith('SYSMSG '));
  return client.lines.slice(from + 1, to).map((line) => line.replace(/^GAMEMSG /, ''));
}

/** With just enough questions for the four weeks, a lapse of memory would repeat one. */
function writePack(folder: string): string {
  const rows = WHOLE.questions.map((question, at) => `${question}?,truth${at}`);
  const file = join(folder, 'pack.csv');
  writeFileSync(file, ['question,answer', ...rows].join('\n'));
  return file;
}

async function arrive(
  daemon: DaemonProcess,
  name: string,
  tokens: Map<string, string>,
  room: string,
): Promise<TbgpClient> {
  const client = await connectTbgp(daemon.tbgpPort);
  const token = tokens.get(name);
  tokens.set(name, await client.must(token ? `RESUME ${token}` : `NICK ${name}`, 'TOKEN'));
  await client.must(`JOIN ${room}`);
  return client;
}

/** Resolves to the summary, once everyone has had it. */
async function playMatch(clients: readonly TbgpClient[], host: TbgpClient): Promise<string> {
  let isOver = false;
  clients.forEach((client, seat) => {
    const player = new LinePlayer(NAMES[seat] ?? '');
    client.onLine((line) => {
      if (!isOver) for (const move of player.read(line)) void client.send(move);
    });
  });
  await host.must('STARTGAME');
  const [summary = ''] = await Promise.all(
    clients.map((client) => client.until(() => client.lines.find(isSummary))),
  );
  isOver = true;
  return summary;
}

/** For each player, how many others had a lower score. */
function pointsIn(summary: string): [string, number][] {
  const scores = [...summary.matchAll(/(\w+): (\d+)pt/g)];
  return scores.map(([, name = '', own]) => [
    name,
    scores.filter(([, , other]) => Number(other) < Number(own)).length,
  ]);
}

/** One club plays once a week over TBGP. Between the weeks everyone leaves, and the daemon is killed. */
export async function playFourWeeks(
  bench: ProgramBench,
  flags: readonly string[] = [],
): Promise<Remembered> {
  const args = ['--speed=10', `--questions=${writePack(bench.folder())}`, ...flags];
  let daemon = await bench.start({ args, dataDir: bench.folder() });
  const tokens = new Map<string, string>();
  const earned = Object.fromEntries(NAMES.map((name) => [name, 0]));
  const asked: string[] = [];
  let link = 'friday';

  for (let week = 1; week <= WEEKS; week++) {
    const host = await arrive(daemon, 'ann', tokens, link);
    if (week === 1) {
      await host.must(
        'CLUB on',
        'GAME bluffer',
        `SET questions ${QUESTIONS}`,
        'SET graceSeconds 77',
      );
      link = await host.must('PRIVATE on');
    }
    const clients = [host];
    for (const name of NAMES.slice(1)) clients.push(await arrive(daemon, name, tokens, link));
    await host.must(week === 1 ? 'NIGHT bluffer' : 'REPEAT');

    for (const [name, points] of pointsIn(await playMatch(clients, host))) {
      earned[name] = points + (earned[name] ?? 0);
    }
    asked.push(...new Set(host.lines.join().match(/What is word \d/g)));
    for (const client of clients) await client.must('QUIT');
    await daemon.kill('SIGKILL');
    daemon = await bench.start({ args, dataDir: daemon.dataDir });
  }

  const member = await arrive(daemon, 'bob', tokens, 'friday');
  return { ...(await readClub(member)), questions: asked.sort(), earned };
}

async function readClub(member: TbgpClient): Promise<Omit<Remembered, 'questions' | 'earned'>> {
  const options = (await noticesFor(member, 'OPTIONS')).map((line) => line.replace(/:.*/, ''));
  const history = await noticesFor(member, 'HISTORY');
  const season = (await noticesFor(member, 'SEASON')).join('\n');
  const rows = [...season.matchAll(/^\d\. (\w+), (\d+) points?, 4 played/gm)];
  const replay = await member.must('REPLAY 1');
  await member.must('QUIT');

  return {
    settings: options.filter((line) => /^(questions|graceSeconds) /.test(line)),
    history: history.map((line) => line.replace(/ \d{4}-\d\d-\d\d (\w+):.*/, ' $1')),
    firstReplay: JSON.parse(replay).game,
    season: Object.fromEntries(rows.map(([, name, points]) => [name, Number(points)])),
  };
}
