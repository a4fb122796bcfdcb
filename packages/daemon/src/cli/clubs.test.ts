import { expect, test } from '@jest/globals';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLogPaths } from '../audit/audit.ts';
import { runDaemonProgram } from '../testing/daemon-process.ts';
import { playFourWeeks, WHOLE } from '../testing/four-weeks.ts';
import { programBench } from '../testing/program-bench.ts';

const bench = programBench();

test('a club is whole after four weeks, with a kill -9 after each', async () => {
  const club = await playFourWeeks(bench);
  expect(club).toMatchObject({ ...WHOLE, season: club.earned });
}, 240_000);

test('the operator lists, exports, deletes and imports a club', async () => {
  const daemon = await bench.start();
  const clubs = (...args) => daemon.operate('clubs', ...args);
  const file = join(bench.folder(), 'den.json');
  const ann = await bench.enter(daemon, 'ann');
  await ann.must({ type: 'setClub', on: true });
  await ann.must({ type: 'leave' });

  expect((await clubs()).stdout).toMatch(/^den: founder ann, 1 member, 0 matches, season 1, /);
  expect((await clubs('export', 'den', '--csv', 'season')).stdout).toContain('season,rank,name');
  await clubs('export', 'den', file);
  expect(JSON.parse(readFileSync(file, 'utf8')).name).toBe('den');
  expect((await clubs('export', 'den', file)).stderr).toContain('exists already');

  // As PowerShell saves what a program prints.
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}\r\n`, 'utf16le');
  expect((await clubs('delete', 'den')).stderr).toContain('add --yes');
  expect((await clubs('delete', 'den', '--yes')).stdout).toBe('Deleted the club den.\n');
  expect((await clubs('import', file)).stdout).toBe('Imported den, with 1 member and 0 matches.\n');

  writeFileSync(file, '');
  truncateSync(file, 2 ** 28);
  expect(await clubs('import', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('at most 128 MiB'),
  });
}, 240_000);

test('a club moves between the folders of daemons that are not running', async () => {
  const old = await bench.start();
  const ann = await bench.enter(old, 'ann');
  await ann.must({ type: 'setClub', on: true });
  await old.kill();
  const file = join(bench.folder(), 'den.json');
  const dataDir = join(bench.folder(), 'new');

  expect((await old.operate('clubs')).stdout).toMatch(/^den: founder ann/);
  await old.operate('clubs', 'export', 'den', file);
  await old.operate('clubs', 'delete', 'den', '--yes');
  expect((await old.operate('clubs')).stdout).toBe('There are no clubs.\n');
  const imported = await runDaemonProgram(['clubs', 'import', file, '--data-dir', dataDir]);
  expect(imported).toMatchObject({ code: 0, stderr: '' });

  const daemon = await bench.start({ dataDir });
  expect((await daemon.operate('clubs')).stdout).toMatch(/^den: founder ann/);
  expect(readFileSync(defaultLogPaths(dataDir).game, 'utf8')).toContain('Club imported');
}, 240_000);
