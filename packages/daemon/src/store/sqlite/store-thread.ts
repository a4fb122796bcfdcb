import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { messageOf } from '@parlor/node';
import { BadWriteError, StoreError } from '../store.ts';
import type { Settings } from './sqlite-store.ts';
import type { Answer, Call, Failure, Method } from './worker.ts';

const ERRORS = { store: StoreError, 'bad-write': BadWriteError, other: Error };

/** The hub has one commit in flight, so only a thread that hangs lets calls pile up. */
const MAX_CALLS = 1000;

/** Nothing on the thread outlives its batch, so the usual 48 MB would only stand empty. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 };

/** The thread has gone, and a call that it had not answered may or may not have been made. */
export class ThreadEnded extends StoreError {}

/** Tests and scripts run the source where it lies; the bundle has the worker beside it in dist/. */
export function startWorker(): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('store-worker.js', import.meta.url), { resourceLimits });
  }
  const { resolve } = createRequire(import.meta.url);
  const requires = ['tsx/cjs', './worker.ts'].map(
    (name) => `require(${JSON.stringify(resolve(name))})`,
  );
  return new Worker(requires.join(';'), { eval: true, resourceLimits });
}

interface Caller {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Calls the methods of a store on another thread. */
export class StoreThread {
  readonly #worker: Worker;
  readonly #callers = new Map<number, Caller>();
  #calls = 0;
  #ended: ThreadEnded | null = null;

  constructor(worker: Worker, report: Settings['report']) {
    this.#worker = worker;
    worker.on('error', (error) => this.#end(messageOf(error)));
    worker.on('exit', (code) => this.#end(`exit code ${code}`));
    worker.on('message', (answer: Answer) => {
      if ('report' in answer) return report?.(answer.report, answer.cause);
      const caller = this.#callers.get(answer.id);
      this.#callers.delete(answer.id);
      if ('result' in answer) caller?.resolve(answer.result);
      else caller?.reject(errorFrom(answer.failure));
    });
  }

  call<Result>(method: Method, ...parameters: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw new StoreError(this.#ended.message);
      if (this.#callers.size >= MAX_CALLS) throw new StoreError('The disk is not answering.');
      const call: Call = [++this.#calls, method, parameters];
      this.#worker.postMessage(call, []);
      this.#callers.set(this.#calls, { resolve, reject });
    });
  }

  get hasEnded(): boolean {
    return this.#ended !== null;
  }

  /** A disk that hangs holds this up, since nothing ends a thread in the middle of a flush. */
  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #end(cause: string): void {
    this.#ended ??= new ThreadEnded(
      `The thread that writes the database has ended (${cause}). Restart the daemon.`,
    );
    for (const caller of this.#callers.values()) caller.reject(this.#ended);
    this.#callers.clear();
  }
}

function errorFrom({ kind, message, code }: Failure): Error {
  return Object.assign(new ERRORS[kind](message), code && { code });
}
