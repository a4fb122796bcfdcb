import type { CommunicationLog } from '../audit/communication-log.ts';

/** Gathers the writes of one event-loop turn, so that each socket gets one, after the log's. */
export class SocketFlusher {
  readonly #log: CommunicationLog;
  #writes: (() => void)[] = [];

  constructor(log: CommunicationLog) {
    this.#log = log;
  }

  defer(write: () => void): void {
    if (this.#writes.push(write) === 1) setImmediate(() => this.#run());
  }

  #run(): void {
    const writes = this.#writes;
    this.#writes = [];
    this.#log.flush();
    for (const write of writes) write();
  }
}
