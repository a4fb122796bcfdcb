import { refuse, type Refusal } from '@parlor/core';
import type { Command, Reply } from '@parlor/core/protocol';
import type { Wire } from './wire.ts';

const MAX_WAITING = 100;

/** A daemon hangs up on a message over 8 KiB, so such a command would be resent for ever. */
const MAX_COMMAND_BYTES = 8000;

interface Entry {
  readonly command: Command;
  readonly settle: (reply: Reply) => void;
  /** Given when it is first sent, and kept for every resend. */
  number?: number;
}

function utf8Length(text: string): number {
  return encodeURIComponent(text).replaceAll(/%../g, '.').length;
}

/** Commands in order, one in flight, each resent under its number until it is answered. */
export class Outbox {
  #waiting: Entry[] = [];
  #lastNumber = 0;
  #wire: Wire | null = null;

  post(command: Command): Promise<Reply> {
    return new Promise((settle) => {
      if (utf8Length(JSON.stringify(command)) > MAX_COMMAND_BYTES) {
        return settle(refuse('too-long', 'That is far too long to send.'));
      }
      if (this.#waiting.length >= MAX_WAITING) {
        return settle(refuse('busy', `${MAX_WAITING} commands are waiting to be sent already.`));
      }
      this.#waiting.push({ command, settle });
      if (this.#waiting.length === 1) this.#sendFirst();
    });
  }

  resume(wire: Wire, lastAccepted: number): void {
    this.#wire = wire;
    this.#lastNumber = Math.max(this.#lastNumber, lastAccepted);
    this.#sendFirst();
  }

  hold(): void {
    this.#wire = null;
  }

  abandon(reason: Refusal): void {
    for (const { settle } of this.#waiting.splice(0)) settle(reason);
  }

  #sendFirst(): void {
    const [entry] = this.#waiting;
    if (!entry || !this.#wire) return;

    entry.number ??= ++this.#lastNumber;
    this.#wire.command(entry.number, entry.command, (reply) => {
      this.#waiting.shift()?.settle(reply);
      this.#sendFirst();
    });
  }
}
