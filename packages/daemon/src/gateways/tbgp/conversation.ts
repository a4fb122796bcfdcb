import { refuse, type Refusal } from '@parlor/core';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { TOO_LARGE } from '../admission/refusals.ts';
import { MAX_MESSAGE_BYTES, type GatewaySetup } from '../settings.ts';
import type { SocketFlusher } from '../socket-flusher.ts';
import { BlankHint } from './blank-hint.ts';
import { perform } from './commands.ts';
import { LineReader, TOO_LONG } from './line-reader.ts';
import { LineWriter } from './line-writer.ts';
import { noticeLine, parseLine, replyLines, unidentifiedLine } from './lines.ts';
import { TbgpPlayer, type Listener } from './player.ts';

const HINT = noticeLine('Send a command, such as HELP.');
const COME_BACK = 'The daemon is closing this connection. With a TOKEN, connect again and RESUME.';
const FAILED = refuse('failed', 'Something went wrong in the daemon.');

/** One TBGP connection: takes its lines one at a time, and puts each reply before what it causes. */
export class Conversation implements Listener {
  readonly #connection: AdmittedSocket;
  readonly #setup: GatewaySetup;
  readonly #reader = new LineReader(MAX_MESSAGE_BYTES);
  readonly #writer: LineWriter;
  readonly #player: TbgpPlayer;
  readonly #hint: BlankHint;
  /** While a command is under way: what must wait for its reply. */
  #held: (readonly string[])[] | null = null;
  /** Once the end is decided: the last words. */
  #farewell: readonly string[] | null = null;
  #isWorking = false;

  constructor(connection: AdmittedSocket, admission: Admission, flusher: SocketFlusher) {
    this.#connection = connection;
    this.#setup = admission.setup;
    this.#writer = new LineWriter(connection, flusher);
    this.#player = new TbgpPlayer(connection, admission, this);
    this.#hint = new BlankHint(this.#setup.clock, () => this.tell([HINT]));
  }

  start(): void {
    const { socket, refusal } = this.#connection;
    this.#connection.dismiss = (reason) => this.close(reason);
    if (refusal) return this.close(refusal);

    socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    for (const event of ['end', 'close']) {
      socket.on(event, () => {
        this.#reader.end();
        void this.#work();
      });
    }
  }

  tell(lines: readonly string[]): void {
    if (this.#held) this.#held.push(lines);
    else if (!this.#farewell) this.#writer.send(lines);
  }

  close(reason: Refusal | null): void {
    this.#end([noticeLine(reason?.message ?? COME_BACK)]);
  }

  #receive(chunk: Buffer): void {
    if (this.#farewell) return;
    this.#connection.record('Data received');
    this.#reader.push(chunk);

    // What the client sends meanwhile waits in its own buffers, and not in ours.
    if (this.#isWorking) this.#connection.socket.pause();
    else void this.#work();
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;

    while (!this.#farewell) {
      const line = this.#reader.next();
      if (line === null) break;

      if (line === TOO_LONG) this.close(TOO_LARGE);
      else await this.#take(line);
      if (this.#writer.bulk) await this.#writer.bulk;
    }

    this.#isWorking = false;
    if (this.#reader.hasEnded) this.#end([]);
    else this.#connection.socket.resume();
  }

  async #take(line: string): Promise<void> {
    const { limiter } = this.#connection;
    const flood = limiter.message();
    if (flood) return this.close(flood);

    const tooFast = limiter.command();
    if (line.trim() === '') return this.#hint.request();
    this.#hint.withdraw();

    const { verb, parameters } = parseLine(line);
    if (verb === 'QUIT') return this.#quit();
    if (tooFast) return this.tell(replyLines(verb, tooFast));

    const held: (readonly string[])[] = [];
    this.#held = held;
    this.#writer.send(await this.#reply(verb, parameters));
    for (const lines of held) this.#writer.send(lines);
    this.#release();
  }

  async #reply(verb: string, parameters: string): Promise<string[]> {
    try {
      const reply = await perform(verb, parameters, this.#player, this.#setup.games);
      return reply ? replyLines(verb, reply) : [unidentifiedLine(verb)];
    } catch (error) {
      this.#setup.report(`${verb} failed`, error);
      return replyLines(verb, FAILED);
    }
  }

  /** The reply comes once the name is free, and nothing follows it. */
  async #quit(): Promise<void> {
    this.#held = [];
    this.#end(replyLines('QUIT', { ok: true }));
    await this.#player.leave('quit');
    this.#release();
  }

  #release(): void {
    this.#held = null;
    if (this.#farewell) this.#hangUp(this.#farewell);
  }

  /** A command that is under way gets its reply first. */
  #end(farewell: readonly string[]): void {
    if (this.#farewell) return;
    this.#farewell = farewell;
    if (!this.#held) this.#hangUp(farewell);
  }

  #hangUp(farewell: readonly string[]): void {
    this.#hint.withdraw();
    this.#writer.close(farewell);
    void this.#player.leave('drop');
  }
}
