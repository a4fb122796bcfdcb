// Preloaded into every thread of a measured server, which is otherwise as it ships. It does nothing
// unless asked.
import { createRequire } from 'node:module';
import { BroadcastChannel, isMainThread } from 'node:worker_threads';

const otherThreads = new BroadcastChannel('probe');
otherThreads.unref();
otherThreads.addEventListener('message', ({ data }) => slowFlushes(data));

/** As a slow disk does, this blocks whichever thread commits. */
function slowFlushes(milliseconds) {
  const { prototype } = createRequire(import.meta.url)('libsql');
  const { exec } = prototype;
  const never = new Int32Array(new SharedArrayBuffer(4));
  prototype.exec = function (sql) {
    if (sql.endsWith('COMMIT')) Atomics.wait(never, 0, 0, milliseconds);
    return exec.call(this, sql);
  };
}

function answer({ collect, flushMs }) {
  if (collect) globalThis.gc();
  if (flushMs) {
    slowFlushes(flushMs);
    otherThreads.postMessage(flushMs);
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  process.send({ cpuUs: user + system, rss, heapUsed, timers });
}

if (isMainThread) process.on('message', answer).on('disconnect', () => process.exit());
