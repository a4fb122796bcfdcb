import { expect, test } from '@jest/globals';
import { postgresBench } from '../store/postgres/testing/postgres-bench.ts';
import { runDaemonProgram } from '../testing/daemon-process.ts';
import { programBench } from '../testing/program-bench.ts';
import { readGameLog } from '../testing/read-logs.ts';

const bench = programBench();
const postgres = postgresBench();

const migrate = (dataDir, url) => runDaemonProgram(['migrate', '--data-dir', dataDir, '--to', url]);

test("a running daemon's folder is refused; a crashed one's moves, and its log repeats nothing", async () => {
  const [dataDir, url] = [bench.folder(), await postgres.newUrl()];
  const before = await bench.start({ dataDir });
  const ann = await bench.enter(before, 'ann');
  expect((await migrate(dataDir, url)).stderr).toContain('game-daemon stop');

  await ann.must({ type: 'start', game: 'codebreaker' });
  await before.kill();
  const logged = readGameLog(dataDir);
  expect((await migrate(dataDir, url)).code).toBe(0);

  const after = await bench.start({ dataDir, args: [`--store=${url}`] });
  expect(readGameLog(dataDir)).toEqual(logged);
  const back = await bench.connect(after, { token: ann.welcome.token });
  expect(back.view.match).toEqual(ann.view.match);
});
