import { expect, test } from '@jest/globals';
import { postgresBench } from '../../packages/daemon/src/store/postgres/testing/postgres-bench.ts';
import { runDaemonProgram } from '../../packages/daemon/src/testing/daemon-process.ts';
import { programBench } from '../../packages/daemon/src/testing/program-bench.ts';
import { machines } from '../../packages/tui/e2e/testing/machine.ts';
import { releases, unpack } from './fixtures.ts';
import { SPEED } from './play.ts';
import { expectPlaysOn } from './plays-on.ts';

const bench = programBench();
const postgres = postgresBench();
const newMachine = machines();

test.each(releases())(
  'what %s stored moves into an empty PostgreSQL, and plays on',
  async (release) => {
    const dataDir = unpack(release, 'data-folder', bench.folder());
    const url = await postgres.newUrl();
    const migrate = () => runDaemonProgram(['migrate', '--data-dir', dataDir, '--to', url]);

    const { code, stdout } = await migrate();
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/^Copied \d+ records and \d+ journal/),
    ]);
    expect(stdout).not.toContain(postgres.server.password);
    expect(await migrate()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already holds Parlor data'),
    });

    const { port } = await bench.start({ args: [SPEED, `--store=${url}`] });
    await expectPlaysOn(release, port, newMachine());
  },
);
