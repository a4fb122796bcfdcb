import { isRefusal, type Refusal } from '@parlor/core';
import { applyPatch } from '@parlor/core/json';
import type { Command, Line, Reply, RoomView, Update, Welcome } from '@parlor/core/protocol';
import type { Hub, Peer, Session } from '../contract.ts';

/** The far end of a connection. Like a real client, it knows only what came through JSON. */
class Inbox implements Peer {
  readonly address: string;
  readonly updates: Update[] = [];
  readonly lines: Line[] = [];
  greeting: Welcome | null = null;
  view: RoomView | null = null;
  /** Undefined while the connection is open. */
  closedFor: Refusal | null | undefined;

  constructor(address: string) {
    this.address = address;
  }

  welcome(welcome: Welcome): void {
    this.greeting = JSON.parse(JSON.stringify(welcome)) as Welcome;
    this.view = this.greeting.view;
    this.lines.push(...this.greeting.lines);
  }

  update(sent: Update): void {
    const update = JSON.parse(JSON.stringify(sent)) as Update;
    this.updates.push(update);
    this.lines.push(...(update.lines ?? []));
    if (update.patch !== undefined) this.view = applyPatch(this.view, update.patch);
  }

  close(reason: Refusal | null): void {
    this.closedFor = reason;
  }
}

export interface Knock {
  readonly name?: string;
  readonly token?: string;
  readonly holdsSeat?: boolean;
  readonly protocol?: number;
  readonly address?: string;
}

/** A player connected straight to a hub. */
export class TestPlayer {
  readonly inbox: Inbox;
  readonly session: Session;
  readonly welcome: Welcome;
  number: number;

  static async connect(
    hub: Hub,
    { address = '127.0.0.1', ...knock }: Knock,
  ): Promise<TestPlayer | Refusal> {
    const inbox = new Inbox(address);
    const session = await hub.connect({ holdsSeat: true, isInformal: false, ...knock }, inbox);
    if (isRefusal(session)) return session;
    if (!inbox.greeting) throw new Error('The hub sent no welcome.');
    return new TestPlayer(inbox, session, inbox.greeting);
  }

  private constructor(inbox: Inbox, session: Session, welcome: Welcome) {
    this.inbox = inbox;
    this.session = session;
    this.welcome = welcome;
    this.number = welcome.lastCommand;
  }

  get view(): RoomView | null {
    return this.inbox.view;
  }

  get heard(): string[] {
    return this.inbox.lines.map(({ text }) => text);
  }

  run(command: Command, number = ++this.number): Promise<Reply> {
    return this.session.run(command, number);
  }

  async must(...commands: Command[]): Promise<void> {
    for (const command of commands) {
      const reply = await this.run(command);
      if (isRefusal(reply)) throw new Error(`${JSON.stringify(command)} got: ${reply.message}`);
    }
  }

  choose(label: string): Promise<Reply> {
    const prompt = this.view?.prompt;
    const choice = prompt?.choices.find((offer) => offer.label === label)?.key ?? label;
    return this.run({ type: 'choose', prompt: prompt?.id ?? '', choice });
  }

  write(text: string): Promise<Reply> {
    return this.run({ type: 'write', prompt: this.view?.prompt?.id ?? '', text });
  }
}
