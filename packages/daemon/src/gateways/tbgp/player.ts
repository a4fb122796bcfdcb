import { answerInWords, isRefusal, refuse, type PromptView, type Refusal } from '@parlor/core';
import type { Reply, RoomView, Update, Welcome } from '@parlor/core/protocol';
import { Guide } from '@parlor/core/room';
import type { Peer, Session } from '../../hub/contract.ts';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { historyLines, newsLines, promptLine } from './lines.ts';

const FIRST_STEPS =
  'STARTGAME and a game from LISTGAMES starts it; BOT adds a bot. ' +
  'TOKEN lets you come back if you drop, and HELP has the rest.';

const NOTHING_ASKED = refuse('no-prompt', 'Nothing is asked of you just now.');

/** Where a player's lines go. */
export interface Listener {
  tell(lines: readonly string[]): void;
  close(reason: Refusal | null): void;
}

/** The player behind a TBGP connection: turns the hub's updates into lines, and keeps the prompt. */
export class TbgpPlayer implements Peer {
  readonly #connection: AdmittedSocket;
  readonly #admission: Admission;
  readonly #listener: Listener;
  readonly #guide: Guide;
  #session: Session | null = null;
  #identity = { name: '', token: '' };
  #hasPassed = false;
  /** The open prompt as it was sent, which is what the client's numbers refer to. */
  #asked: PromptView | null = null;

  constructor(connection: AdmittedSocket, admission: Admission, listener: Listener) {
    this.#connection = connection;
    this.#admission = admission;
    this.#listener = listener;
    this.#guide = new Guide(admission.setup.games, [FIRST_STEPS], 'SKIP');
  }

  get address(): string {
    return this.#connection.address.ip;
  }

  /** Null before NICK or RESUME. */
  get session(): Session | null {
    return this.#session;
  }

  get token(): string {
    return this.#identity.token;
  }

  givePassword(password: string): Reply {
    if (this.#session) return this.#alreadyNamed();

    const refusal = this.#admission.checkPassword(password, this.#connection.address);
    this.#hasPassed ||= !refusal;
    return refusal ?? { ok: true };
  }

  async register(
    claim: { name: string } | { token: string; name?: string } | { transfer: string },
  ): Promise<Reply> {
    if (this.#session) return this.#alreadyNamed();
    if (this.#admission.setup.password && !this.#hasPassed) {
      return refuse('password', 'This daemon needs a password. Send PASS password first.');
    }

    const holdsSeat = 'token' in claim || 'transfer' in claim;
    const credentials = { ...claim, holdsSeat, needsKnownToken: true, isInformal: true };
    const session = await this.#connection.register(credentials, this);
    if (isRefusal(session)) return session;

    this.#session = session;
    return { ok: true };
  }

  async leave(how: 'drop' | 'quit'): Promise<void> {
    const session = this.#session;
    this.#session = null;
    await session?.close(how);
  }

  welcome({ name, token, lines, view }: Welcome): void {
    this.#identity = { name, token };
    this.#guide.resume(view);
    this.#listener.tell([...historyLines(lines, name), ...this.#newPrompt(view)]);
  }

  update({ patch, lines = [] }: Update, view: RoomView | null): void {
    const news = [...lines, ...this.#guide.noticesFor(view, patch).map((text) => ({ text }))];
    this.#listener.tell([...newsLines(news, this.#identity.name), ...this.#newPrompt(view)]);
  }

  close(reason: Refusal | null): void {
    this.#listener.close(reason);
  }

  repeatPrompt(view: RoomView): void {
    this.#asked = null;
    this.#listener.tell(this.#newPrompt(view));
  }

  write(session: Session, words: string): Promise<Reply> | Refusal {
    if (!this.#asked) return NOTHING_ASKED;
    if (!this.#asked.text) return refuse('choice-expected', 'Answer with SELECTRESP and a number.');

    const prompt = this.#asked.id;
    const answer = answerInWords(session.view?.prompt ?? this.#asked, words);
    if ('choice' in answer) return session.run({ type: 'choose', prompt, ...answer });
    return session.run({ type: 'write', prompt, ...answer });
  }

  select(session: Session, number: string): Promise<Reply> | Refusal {
    if (!this.#asked) return NOTHING_ASKED;
    if (this.#asked.text) return refuse('text-expected', 'Answer with TXTRESP and your text.');

    const { id, choices } = this.#asked;
    const choice = /^\d+$/.test(number) ? choices[Number(number)] : undefined;
    if (!choice) return refuse('unknown-choice', `Give a number from 0 to ${choices.length - 1}.`);
    return session.run({ type: 'choose', prompt: id, choice: choice.key });
  }

  #newPrompt(view: RoomView | null): string[] {
    const prompt = view?.prompt ?? null;
    if (prompt?.id === this.#asked?.id) return [];

    this.#asked = prompt;
    return prompt ? [promptLine(prompt)] : [];
  }

  #alreadyNamed(): Refusal {
    return refuse('registered', `You are registered already, as ${this.#identity.name}.`);
  }
}
