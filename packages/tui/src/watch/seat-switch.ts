import type { Connection, Snapshot } from '@parlor/client';
import { refuse, type Refusal } from '@parlor/core';
import type { Line } from '@parlor/core/protocol';
import { listed } from '@parlor/core/text';

export type Seats = readonly [Connection, ...Connection[]];

/** A connection for each seat, which acts as whichever one its user has switched to. */
export class SeatSwitch implements Connection {
  readonly #listeners = new Set<() => void>();
  /** This program's own lines, by the line that each follows. */
  readonly #notes = new Map<Line | undefined, Line[]>();
  readonly #onClose: () => void;
  #seats: Seats;
  #place = 0;
  #snapshot: Snapshot;

  constructor(seats: Seats, onClose: () => void) {
    this.#seats = seats;
    this.#onClose = onClose;
    this.#snapshot = seats[0].snapshot;
    this.#follow();
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get address(): string {
    return this.#current.address;
  }

  get token(): string {
    return this.#current.token;
  }

  get speed(): number {
    return this.#current.speed;
  }

  readonly now: Connection['now'] = () => this.#current.now();
  readonly send: Connection['send'] = (command) => this.#current.send(command);
  readonly ask: Connection['ask'] = (query) => this.#current.ask(query);
  readonly check: Connection['check'] = () => this.#current.check();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    this.#onClose();
    for (const seat of this.#seats) seat.close();
  }

  /** Goes to the seat with this name or number, or with neither, to the next. */
  switchTo(wanted = ''): Refusal | undefined {
    const names = this.#seats.map(({ snapshot }) => snapshot.you.name);
    const place =
      wanted === ''
        ? (this.#place + 1) % names.length
        : names.findIndex((name, seat) => name === wanted || String(seat + 1) === wanted);
    if (place === -1) return refuse('no-seat', `The seats are ${listed(names)}.`);

    this.#place = place;
    this.note(`You are now ${names[place]}.`, 'heading');
    return undefined;
  }

  /** Moves to the same place at another table, and leaves the old one. */
  replace(seats: Seats): void {
    const old = this.#seats;
    this.#seats = seats;
    this.#place = Math.min(this.#place, seats.length - 1);
    this.#notes.clear();
    this.#follow();
    this.#publish();
    for (const seat of old) seat.close();
  }

  note(text: string, tone: Line['tone']): void {
    const last = this.#current.snapshot.lines.at(-1);
    this.#notes.set(last, [...(this.#notes.get(last) ?? []), { text, tone }]);
    this.#publish();
  }

  get #current(): Connection {
    return this.#seats[this.#place] ?? this.#seats[0];
  }

  #follow(): void {
    for (const seat of this.#seats) seat.subscribe(() => seat === this.#current && this.#publish());
  }

  #publish(): void {
    const { snapshot } = this.#current;
    const lines = [undefined, ...snapshot.lines].flatMap((line) => [
      ...(line ? [line] : []),
      ...(this.#notes.get(line) ?? []),
    ]);
    this.#snapshot = { ...snapshot, lines };
    for (const listener of this.#listeners) listener();
  }
}
