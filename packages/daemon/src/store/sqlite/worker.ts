// The store's thread. `StoreThread` is the other end.
import { parentPort } from 'node:worker_threads';
import { codeOf, messageOf } from '@parlor/node';
import { BadWriteError, StoreError, type Store } from '../store.ts';
import { openSqliteStore } from './sqlite-store.ts';

export type Method = 'open' | Exclude<keyof Store, 'isShared'>;

export type Call = readonly [id: number, method: Method, parameters: readonly unknown[]];

/** An error loses its class and its code on the way between threads. */
export interface Failure {
  readonly kind: 'store' | 'bad-write' | 'other';
  readonly message: string;
  readonly code: string;
}

export type Answer =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly failure: Failure }
  | { readonly report: string; readonly cause: string };

let store: Store;

function send(answer: Answer): void {
  parentPort?.postMessage(answer, []);
}

function open(file: string): void {
  store = openSqliteStore(file, {
    report: (report, cause) => send({ report, cause: messageOf(cause) }),
  });
}

function kindOf(error: unknown): Failure['kind'] {
  if (error instanceof StoreError) return 'store';
  return error instanceof BadWriteError ? 'bad-write' : 'other';
}

async function serve([id, method, parameters]: Call): Promise<void> {
  try {
    const work = method === 'open' ? open : store[method].bind(store);
    send({ id, result: await Reflect.apply(work, undefined, parameters) });
  } catch (error) {
    send({ id, failure: { kind: kindOf(error), message: messageOf(error), code: codeOf(error) } });
  }
}

parentPort?.on('message', (call: Call) => void serve(call));
