import { afterAll, describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { flagName } from '@parlor/node/command-line';
import { readArguments } from '@parlor/node/read-arguments';
import { runDaemonProgram } from '../testing/daemon-process.ts';
import { removeFolder, temporaryFolder } from '../testing/temporary-folder.ts';
import { START_FLAGS } from './flags.ts';
import { subcommandHelp } from './help.ts';
import { SUBCOMMANDS } from './subcommands.ts';

// Should a guard fail, no command reaches the real data folder or the usual ports.
const dataDir = temporaryFolder();
const env = { GAME_DAEMON_DATA_DIR: dataDir, GAME_DAEMON_PORT: '0', GAME_DAEMON_TBGP_PORT: '0' };
afterAll(() => removeFolder(dataDir));

const run = (line: string) => runDaemonProgram(line.split(' ').filter(Boolean), env);
const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('--help has an example of every subcommand', async () => {
  const { code, stdout } = await run('--help');
  expect(code).toBe(0);
  for (const { name } of SUBCOMMANDS) expect(stdout).toContain(`  game-daemon ${name}`);
});

test.each(['start --help', 'help start', 'start -h'])('"%s" explains start', async (line) => {
  expect(await run(line)).toEqual({
    code: 0,
    stdout: `${subcommandHelp(SUBCOMMANDS[0])}\n`,
    stderr: '',
  });
});

test("every example uses its subcommand's own flags", () => {
  for (const { flags, examples } of SUBCOMMANDS) {
    for (const line of examples)
      expect(() => readArguments(flags, line.split(' '), {})).not.toThrow();
  }
});

test("the operator's page has every flag of start", () => {
  const page = read('../../../../docs/operating.md');
  const flags = Object.keys(START_FLAGS).map(flagName);
  expect(flags.filter((flag) => !new RegExp(`\`${flag}[ \`]`).test(page))).toEqual([]);
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(read('../../package.json'));
  expect(await run('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['', 'Usage'],
  ['strat', 'There is no command "strat". The commands are start, status'],
  ['--password start', 'A command is missing. The commands are start, status'],
  ['--pasword hunter2 start', 'There is no flag --pasword. See "game-daemon --help".'],
  ['start --prot 1', 'There is no flag --prot. See "game-daemon start --help".'],
  ['start --password my hunter2', 'start takes only flags. Put quotes around'],
  ['start --tls-cert cert.pem', 'TLS needs both --tls-cert and --tls-key.'],
  ['kick', 'kick needs a NAME.'],
  ['kick ann bob', 'kick takes one NAME.'],
  ['simulate chess', 'There is no game "chess". The games are mafia, codebreaker'],
  ['simulate mafia --set botLevel=genius', 'botLevel takes easy, normal or expert.'],
  ['simulate mafia --set colour=red', '--set colour: There is no such option. The options are'],
  ['simulate mafia --players 2', 'Mafia seats 5 to 12 players'],
])('"%s" is wrong usage', async (line, sentence) => {
  const { code, stdout, stderr } = await run(line);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(sentence);
  expect(stderr).not.toMatch(/hunter2|\n +at /);
});

test('flags may come before the subcommand, even with a value that is the name of another', async () => {
  const { code, stdout } = await run('--json --data-dir stop status');
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 1, running: false });
});

describe('simulate', () => {
  const figures = async (line) => JSON.parse((await run(`simulate ${line} --json`)).stdout);

  test('gives win rates for Mafia, the same for the same seed', async () => {
    const { winRates, players } = await figures('mafia --players 7 --matches 40 --seed 3');
    expect(players).toBe(7);
    expect(winRates.town + winRates.mafia + winRates.draw).toBeCloseTo(1);
    expect((await figures('mafia --players 7 --matches 40 --seed 3')).winRates).toEqual(winRates);
  });

  test('gives a mean score that follows botLevel', async () => {
    const line = 'codebreaker --players 1 --matches 30 --seed 1 --set';
    const easy = await figures(`${line} botLevel=easy`);
    const expert = await figures(`${line} botlevel=EXPERT`);
    expect(expert.meanScore).toBeLessThan(easy.meanScore);
  });

  test('finds its questions, and reports in words', async () => {
    const { stdout, stderr } = await run('simulate Bluffer --players 3 --matches 2 --seed 1');
    expect(stdout).toMatch(/^Bluffer: 2 matches, 3 normal bots, seed 1\n {2}mean score {2}\d/);
    expect(stderr).toBe('');
  });
});
