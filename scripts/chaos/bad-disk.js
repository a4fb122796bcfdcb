// Preloaded into every thread of a daemon, which is otherwise as it ships. When asked, it slows or
// fails the next flushes, and says so on stderr each time.
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { BroadcastChannel, isMainThread } from 'node:worker_threads';

const load = createRequire(import.meta.url);
const FULL = 'The disk is full';

let trouble = { flushes: 0 };

function nextTrouble() {
  if (trouble.flushes === 0) return null;
  trouble.flushes--;
  writeSync(2, trouble.fails ? 'A flush failed\n' : 'A flush was slow\n');
  return trouble;
}

/** Half of the delay comes after the write, when it is on disk and nobody has been told. */
function troubleSqlite() {
  const { prototype } = load('libsql');
  const { exec } = prototype;
  const block = (delay) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);

  prototype.exec = function (sql) {
    const { milliseconds, fails } = (sql === 'COMMIT' && nextTrouble()) || {};
    if (milliseconds) block(milliseconds / 2);
    if (fails) throw new Error(FULL);
    exec.call(this, sql);
    if (milliseconds) block(milliseconds / 2);
  };
}

function troublePostgres() {
  const { prototype } = load('pg').Client;
  const { query } = prototype;
  const failure = `DO $$ BEGIN RAISE disk_full USING message = '${FULL}'; END $$`;

  async function commit(client, statement, { milliseconds, fails }) {
    await sleep(milliseconds / 2);
    const result = await query.call(client, fails ? failure : statement);
    await sleep(milliseconds / 2);
    return result;
  }

  prototype.query = function (statement, ...rest) {
    const next = statement.name === 'commit' && nextTrouble();
    return next ? commit(this, statement, next) : query.call(this, statement, ...rest);
  };
}

const otherThreads = new BroadcastChannel('bad disk');
otherThreads.unref();
otherThreads.addEventListener('message', ({ data }) => (trouble = data));

if (process.argv.some((flag) => flag.startsWith('--store='))) troublePostgres();
else if (!isMainThread) troubleSqlite();

if (isMainThread) {
  process.on('message', (asked) => {
    trouble = asked;
    otherThreads.postMessage(asked);
  });
}
