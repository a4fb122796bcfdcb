import { watch, type FSWatcher } from 'node:fs';
import { dirname } from 'node:path';
import type { Connection } from '@parlor/client';
import { isRefusal, type OptionValues, type Refusal } from '@parlor/core';
import { cleanText } from '@parlor/core/text';
import type { Program } from '../local/daemon-program.ts';
import { connectAs, passingTokens } from '../local/identity.ts';
import { startPrivateDaemon, type PrivateDaemon } from '../local/private-daemon.ts';
import type { Visit } from '../platform.ts';
import { SeatSwitch, type Seats } from './seat-switch.ts';

const ROOM = 'watch';
const SOURCE_FILE = /^[^.].*\.[cm]?[jt]s$/;
const HOW = 'You hold every seat: Ctrl-N, or /seat in line mode, switches. Saving deals again.';

/** An editor writes a file in several steps. */
const SETTLE_MS = 150;

export interface Watch {
  readonly game: string;
  /** The modules that `--game` names. The source files beside them are watched too. */
  readonly files: readonly string[];
}

/** Deals a match in which the author holds every seat, and deals it anew at each save. */
export class WatchedGame {
  readonly #watch: Watch;
  readonly #program: Program;
  readonly #settings: NodeJS.ProcessEnv;
  #watchers: FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;
  #daemon: PrivateDaemon | undefined;
  #seats: SeatSwitch | undefined;
  #work: Promise<unknown> = Promise.resolve();
  /** What the daemon has said of the game's faults while there was no screen to show it. */
  #troubles: string[] | null = [];

  constructor(watched: Watch, program: Program, settings: NodeJS.ProcessEnv) {
    this.#watch = watched;
    this.#program = program;
    this.#settings = { ...settings, GAME_DAEMON_MAX_PER_ADDRESS: '0', GAME_DAEMON_NO_WEB: 'on' };
  }

  async open(visit: Visit): Promise<Connection | Refusal> {
    // Before the deal, or a save made while the daemon starts would be missed.
    this.#watchers = this.#watch.files.map((file) =>
      watch(dirname(file), (_, name) => SOURCE_FILE.test(name ?? '') && this.#saved(visit)),
    );
    const dealt = await (this.#work = this.#deal(visit, {}));
    if (isRefusal(dealt)) {
      this.#stopWatching();
      return dealt;
    }

    const seats = new SeatSwitch(dealt.seats, () => this.#stopWatching());
    this.#seats = seats;
    this.#daemon = dealt.daemon;
    this.#showDeal(seats, HOW);
    return seats;
  }

  async stop(): Promise<void> {
    this.#stopWatching();
    await this.#work;
    this.#seats?.close();
    await this.#daemon?.stop();
  }

  #stopWatching(): void {
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.splice(0)) watcher.close();
  }

  #saved(visit: Visit): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#work = this.#work.then(() => this.#seats && this.#reload(visit, this.#seats));
    }, SETTLE_MS);
  }

  /** A module cannot be unloaded, so each version gets a daemon. One that fails leaves the last. */
  async #reload(visit: Visit, seats: SeatSwitch): Promise<void> {
    this.#troubles = [];
    const dealt = await this.#deal(visit, seats.snapshot.room?.options ?? {});
    if (isRefusal(dealt)) {
      this.#troubles = null;
      return seats.note(dealt.message, 'bad');
    }

    const old = this.#daemon;
    this.#daemon = dealt.daemon;
    seats.replace(dealt.seats);
    this.#showDeal(seats, 'Reloaded, and dealt again.');
    await old?.stop();
  }

  #showDeal(seats: SeatSwitch, news: string): void {
    seats.note(news, 'good');
    for (const trouble of this.#troubles ?? []) seats.note(trouble, 'bad');
    this.#troubles = null;
  }

  #showTrouble(output: string): void {
    const trouble = cleanText(output.replace(/^\d\S+Z /, '')).trim();
    if (this.#troubles) this.#troubles.push(trouble);
    else this.#seats?.note(trouble, 'bad');
  }

  async #deal(
    visit: Visit,
    options: OptionValues,
  ): Promise<{ daemon: PrivateDaemon; seats: Seats } | Refusal> {
    const daemon = await startPrivateDaemon(this.#program, this.#settings, (output) =>
      this.#showTrouble(output),
    );
    if (isRefusal(daemon)) return daemon;

    const seats = await fillTable({ ...visit, address: daemon.address }, this.#watch.game, options);
    if (!isRefusal(seats)) return { daemon, seats };
    await daemon.stop();
    return seats;
  }
}

/** Seats a good table and a spectator, and starts. An option that has since gone is dropped. */
async function fillTable(
  visit: Visit,
  game: string,
  options: OptionValues,
): Promise<Seats | Refusal> {
  const host = await sitDown(visit, false);
  if (isRefusal(host)) return host;
  const seats: [Connection, ...Connection[]] = [host];
  const giveUp = (refusal: Refusal): Refusal => {
    for (const seat of seats) seat.close();
    return refusal;
  };

  const chosen = await host.send({ type: 'chooseGame', game });
  if (!chosen.ok) return giveUp(chosen);
  for (const [option, value] of Object.entries(options)) {
    await host.send({ type: 'set', option, value });
  }

  const players = host.snapshot.room?.table?.idealSeats ?? 1;
  for (let number = 2; number <= players + 1; number++) {
    const watches = number > players;
    const seat = await sitDown({ ...visit, name: watches ? 'onlooker' : `seat${number}` }, watches);
    if (isRefusal(seat)) return giveUp(seat);
    seats.push(seat);
  }
  const started = await host.send({ type: 'start' });
  // The daemon tells a fault's cause itself, and a game that starts by itself has done so.
  return started.ok || ['fault', 'match-running'].includes(started.code) ? seats : giveUp(started);
}

async function sitDown(visit: Visit, watches: boolean): Promise<Connection | Refusal> {
  const connection = await connectAs(passingTokens(), visit);
  if (!isRefusal(connection)) await connection.send({ type: 'join', room: ROOM, watch: watches });
  return connection;
}
