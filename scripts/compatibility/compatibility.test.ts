import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { programBench } from '../../packages/daemon/src/testing/program-bench.ts';
import { until } from '../../packages/daemon/src/testing/until.ts';
import { machines } from '../../packages/tui/e2e/testing/machine.ts';
import { EXPORTS, factsOf, FIXTURES, readFixture, releases } from './fixtures.ts';
import { TOKEN_FILE_PORT, unpack } from './fixtures.ts';
import { SPEED, TABLES } from './play.ts';
import { expectPlaysOn, expectVerifies } from './plays-on.ts';
import { shapesSentBy } from './shapes.ts';
import { playOverTbgp, transcribe } from './tbgp-client.ts';

const TSC = join(FIXTURES, '../../../node_modules/.bin/tsc');
const TSC_FLAGS = `--ignoreConfig --noEmit --module nodenext --target es2023 --types node
  --skipLibCheck --verbatimModuleSyntax --allowImportingTsExtensions --resolveJsonModule`;

const TBGP_LINE =
  /^(SYSMSG [A-Z]+ (ACCEPTED|REJECTED .)|GAMEMSG .|USRMSG \S+: .|ASKTXT .|ASKCHOICES .+ \[0\] .)/;

const bench = programBench();
const newMachine = machines();

/** The frozen players each know one lie, such as "8", and are stuck where that is the truth. */
function writeQuestions() {
  const questions = ['first', 'second'].map((place) => ({
    questionText: `What is the ${place} word?`,
    realAnswer: `The ${place} truth`,
    decoys: ['Apple', 'Pear', 'Plum'],
    category: 'Words',
  }));
  const file = join(bench.folder(), 'words.json');
  writeFileSync(file, JSON.stringify({ questions }));
  return file;
}

describe.each(releases())('what release %s', (release) => {
  const reopen = (...args) =>
    bench.start({ dataDir: unpack(release, 'data-folder', bench.folder()), args });

  test('left in a crash opens whole, and every match plays to an export that verifies', async () => {
    const { port } = await reopen(SPEED);
    await expectPlaysOn(release, port, newMachine());
  });

  test('kept as a token file resumes its player', async () => {
    // Another run of the suite may have the port for a moment.
    await until(() => reopen(`--port=${TOKEN_FILE_PORT}`).catch(() => null));
    const machine = newMachine();
    unpack(release, 'config-folder', join(machine.home, 'config'));

    const tui = machine.piped(['connect', `127.0.0.1:${TOKEN_FILE_PORT}`, '--name=una', '--plain']);
    await tui.until(/Remember me/);
    expect(tui.stdout).toContain('parlour');
  });

  test.each(TABLES)('exported of $game verifies', async ({ game }) => {
    await expectVerifies(join(EXPORTS, `${game}-${release}.json`), newMachine());
  });

  test('sent over protocol 1 has the shapes that are sent today, in every game', async () => {
    const released = readFixture(release, 'shapes.txt').split('\n');
    const { port } = await bench.start({ args: [SPEED, `--questions=${writeQuestions()}`] });
    const sent = await shapesSentBy(port);

    expect(sent.filter((shape) => !released.includes(shape))).toEqual([]);
    for (const { game } of TABLES) expect(sent).toContainEqual(expect.stringMatching(`^${game} `));
  });

  test('said over TBGP is said today, word for word', async () => {
    const { tbgpPort } = await reopen();
    const hosts = factsOf(release).tokens.map(([host]) => host);
    const released = readFixture(release, 'tbgp.txt');
    // Later games are listed after those of the release.
    const [games] = /^SYSMSG LISTGAMES .*/m.exec(released);
    const today = await transcribe(tbgpPort, hosts);
    expect(today.replace(RegExp(`${games}( [A-Z]+)*`), games)).toBe(released);
  });

  test('exported from @parlor/core, as a value or a type, is exported today', () => {
    const args = [...TSC_FLAGS.split(/\s+/), join(FIXTURES, release, 'core-exports.ts')];
    expect(spawnSync(TSC, args, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
});

test('a TBGP client plays every game to its summary, and meets no new kind of line', async () => {
  const { tbgpPort } = await bench.start({ args: ['--speed=100'] });
  const matches = TABLES.map(({ game }) => playOverTbgp(tbgpPort, game, game === 'mafia' ? 4 : 1));

  for (const lines of await Promise.all(matches)) {
    expect(lines.filter((line) => !TBGP_LINE.test(line))).toEqual([]);
    expect(lines).toContain('SYSMSG STARTGAME ACCEPTED');
    expect(lines.at(-1)).toMatch(/^SYSMSG STARTGAME ACCEPTED Summary: .*-fan: /);
  }
});
