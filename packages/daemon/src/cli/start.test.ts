import { describe, expect, test } from '@jest/globals';
import { generateKeyPairSync } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { defaultLogPaths } from '../audit/audit.ts';
import { loopbackCertificate } from '../gateways/testing/certificate.ts';
import { dataFile, readDataFile, readListening } from '../ops/data-folder.ts';
import { runDaemonProgram } from '../testing/daemon-process.ts';
import { programBench } from '../testing/program-bench.ts';
import { readCommunicationLog, readGameLog, readJsonLines } from '../testing/read-logs.ts';
import { connectSocket } from '../testing/socket-client.ts';
import { connectTbgp } from '../testing/tbgp-client.ts';
import { until } from '../testing/until.ts';

const bench = programBench();

async function expectFailure(args: string[], sentence: RegExp) {
  const usual = ['start', '--port=0', '--tbgp-port=0', '--data-dir', bench.folder()];
  const { code, stdout, stderr } = await runDaemonProgram([...usual, ...args]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(sentence);
  expect(stderr.trim().split('\n')).toHaveLength(1);
}

function fileWith(content: string) {
  const file = join(bench.folder(), 'file');
  writeFileSync(file, content);
  return file;
}

test('it says how to join, keeps its files private, and prints no secret', async () => {
  const daemon = await bench.start({ env: { GAME_DAEMON_PASSWORD: 'hunter2' } });
  const { dataDir, port, tbgpPort, child } = daemon;
  await expect(bench.connect(daemon, { name: 'bob' })).rejects.toThrow(/password/);
  await bench.connect(daemon, { name: 'ann', password: 'hunter2' });

  const listening = { pid: child.pid, host: '127.0.0.1', port, tbgpPort, tls: false };
  expect(readListening(dataDir)).toEqual(listening);
  const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' });
  expect(files).toEqual(expect.arrayContaining(['parlor.db', 'front-door.secret']));
  expect(files.filter((file) => statSync(join(dataDir, file)).mode & 0o077)).toEqual([]);

  const secret = readDataFile(dataDir, 'frontDoorSecret');
  const { stdout, stderr } = await daemon.stop();
  expect(stdout).toContain(`mafia-tui connect 127.0.0.1:${port}\n`);
  expect(stdout).toContain(`nc 127.0.0.1 ${tbgpPort}\n`);
  expect(stdout + stderr).not.toMatch(new RegExp(`hunter2|${secret}`));
});

const onLinux = process.platform === 'linux' ? describe : describe.skip;

onLinux('the list of processes', () => {
  test('shows its name, and not its password', async () => {
    const { pid } = await bench.start({ args: ['--password=hunter2'] });
    const words = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
    expect(words.filter(Boolean)).toEqual(['game-daemon']);
  });
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s stops it cleanly', async (signal) => {
  const daemon = await bench.start();
  await bench.enter(daemon, 'ann');

  expect(await daemon.kill(signal)).toMatchObject({ code: 0, stderr: '' });
  expect(readListening(daemon.dataDir)).toBeNull();
  expect(readCommunicationLog(daemon.dataDir).at(-1).action).toBe('Connection closed');
});

test('it ends when the parent that gave it a channel goes', async () => {
  const daemon = await bench.start({ args: ['--front-door-secret', 'given'] });
  daemon.child.disconnect();
  expect(await daemon.exited).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(dataFile(daemon.dataDir, 'frontDoorSecret'))).toBe(false);
});

test('a second daemon is refused the folder, or either port', async () => {
  const first = await bench.start();
  const holder = new RegExp(`Another daemon \\(process ${first.pid}, .*game-daemon stop`);
  await expectFailure(['--data-dir', first.dataDir], holder);
  await expectFailure([`--port=${first.port}`], new RegExp(`${first.port}.* in use.*--port`));
  await expectFailure([`--tbgp-port=${first.tbgpPort}`], /in use.*--tbgp-port/);
  expect((await first.operate('status')).code).toBe(0);
});

test('after kill -9 the folder is free, even if a living process has the old id', async () => {
  const first = await bench.start();
  const { dataDir } = first;
  const nodeId = readDataFile(dataDir, 'nodeId');
  await first.kill();
  const reused = { ...readListening(dataDir), pid: process.pid };
  writeFileSync(dataFile(dataDir, 'listening'), JSON.stringify(reused));
  writeFileSync(dataFile(dataDir, 'lock'), `pid ${process.pid}`);
  expect((await first.operate('stop')).stderr).toContain('No daemon is running');

  const second = await bench.start({ dataDir });
  expect(readListening(dataDir).pid).toBe(second.pid);
  expect(readDataFile(dataDir, 'nodeId')).toBe(nodeId);
});

test('a folder or log that cannot be written is named, with its flag', async () => {
  const blocked = join(fileWith(''), 'inside');
  await expectFailure(['--data-dir', blocked], /inside cannot be written: a file .*--data-dir/);
  await expectFailure(['--game-log', bench.folder()], /it is a folder.*--game-log/);

  const log = fileWith('');
  await expectFailure(['--game-log', log, '--communication-log', log], /different files/);
});

test('a damaged database is refused and left as it is', async () => {
  const dataDir = bench.folder();
  const scribble = 'This is no database. '.repeat(500);
  writeFileSync(dataFile(dataDir, 'database'), scribble);

  await expectFailure(['--data-dir', dataDir], /parlor\.db.*backup/);
  expect(readFileSync(dataFile(dataDir, 'database'), 'utf8')).toBe(scribble);
});

test('TLS files that are missing, swapped or strangers are each explained', async () => {
  const { privateKey } = generateKeyPairSync('ed25519');
  const key = fileWith(String(privateKey.export({ type: 'pkcs8', format: 'pem' })));
  const cert = fileWith(rootCertificates[0]);
  const tls = (one, other) => ['--tls-cert', one, '--tls-key', other];

  await expectFailure(tls(`${cert}.gone`, key), /no such file.*--tls-cert/);
  await expectFailure(tls(key, cert), /holds something else.*--tls-cert .*a certificate/);
  await expectFailure(tls(cert, cert), /holds something else.*--tls-key .*a private key/);
  await expectFailure(tls(cert, key), /does not belong to the certificate/);
});

test('with a certificate and its key, both ports speak TLS', async () => {
  const { cert, key } = loopbackCertificate();
  const daemon = await bench.start({
    args: ['--tls-cert', fileWith(cert), '--tls-key', fileWith(key)],
  });
  await connectSocket(daemon.port, { name: 'ann' }, { ca: cert });
  const bob = await connectTbgp(daemon.tbgpPort, { ca: cert });
  await bob.must('NICK bob');

  expect(daemon.tls).toBe(true);
  expect((await daemon.stop()).stdout).toContain('mafia-tui connect https://');
});

test('an unreadable question file is a warning at once', async () => {
  const daemon = await bench.start({ args: ['--questions', join(bench.folder(), 'gone.csv')] });
  expect(await until(() => daemon.output().stderr)).toMatch(/^Warning: .*gone\.csv/);
  await bench.enter(daemon, 'ann');
});

test('the flags for limits and logs take effect', async () => {
  const args = ['--max-connections=2', '--log-size=0.0001', '--communication-detail=minute'];
  const daemon = await bench.start({ args });
  await bench.enter(daemon, 'ann');
  await bench.enter(daemon, 'bob');
  await expect(bench.enter(daemon, 'cy')).rejects.toThrow(/limit of 2 connections/);
  await daemon.kill('SIGTERM');

  const folder = dirname(defaultLogPaths(daemon.dataDir).communication);
  const files = readdirSync(folder);
  const entries = files.flatMap((file) => readJsonLines(join(folder, file)));
  const times = entries.filter(({ action }) => action.startsWith('Data')).map(({ time }) => time);
  expect(files).toContain('communication.log.1');
  expect(new Set(times.map((time) => time.slice(-8)))).toEqual(new Set([':00.000Z']));
});

test('SIGHUP makes it follow a log that was moved away', async () => {
  const daemon = await bench.start();
  const { game } = defaultLogPaths(daemon.dataDir);
  await bench.connect(daemon, { name: 'ann' });
  renameSync(game, `${game}.old`);

  daemon.child.kill('SIGHUP');
  await until(() => existsSync(game));
  await bench.connect(daemon, { name: 'bob' });
  expect(readGameLog(daemon.dataDir)).toMatchObject([{ action: 'Player registered', name: 'bob' }]);
});
