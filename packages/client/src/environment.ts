import type { Refusal } from '@parlor/core';
import type { Handshake } from '@parlor/core/protocol';

/** As much of a socket.io client's socket as is used here. */
export interface Socket {
  on(event: string, listener: (...args: unknown[]) => void): unknown;
  emit(event: string, ...args: unknown[]): unknown;
  disconnect(): unknown;
}

/** Where tokens are kept between visits to one daemon. */
export interface TokenStorage {
  find(name: string): string | undefined;
  keep(name: string, token: string): void;
}

/** All that the client needs of the world outside, from Node or from a browser. */
export interface Environment {
  /** The daemon's, as a player would type it. */
  readonly address: string;
  /** A new websocket to the daemon, with socket.io's own reconnection off. */
  openSocket(auth: Handshake): Socket;
  /** Why the daemon could not be reached. `error` is socket.io's, or `'timeout'`. */
  explainFailure(error: unknown): Refusal;
  /** Returns a function that cancels it. */
  after(milliseconds: number, task: () => void): () => void;
  /** Runs a task once all the input that has arrived has been handled. */
  soon(task: () => void): void;
  /** Milliseconds on a clock that never steps back. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  readonly tokens?: TokenStorage;
}
