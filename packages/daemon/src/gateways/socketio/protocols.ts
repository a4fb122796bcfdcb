// The hub speaks the latest protocol. Here its messages take the form that each client asked for.
import { refuse, type AnyGame, type Refusal } from '@parlor/core';
import { Repeats } from '@parlor/core/json';
import {
  commandSchema,
  isRepeatedOnScreen,
  latestQuerySchema,
  malformed,
  querySchema,
  TERSE,
  TERSE_VERSION,
} from '@parlor/core/protocol';
import type { GameListing, Line, Reply, Update, Welcome, Wishes } from '@parlor/core/protocol';
import { manifestOf } from '@parlor/core/room';
import * as z from 'zod';
import type { Session } from '../../hub/contract.ts';

export interface Protocol {
  welcome(welcome: Welcome): Welcome;
  /** The event to send, or null if nothing in the update is for this client. */
  update(update: Update): readonly [event: string, value: unknown] | null;
  /** The reply to a client's event. Null is an acknowledgement with nothing in it. */
  answer(session: Session, event: unknown, args: unknown[]): Promise<Reply | null> | Refusal;
}

const numberSchema = z.int().min(1);

const UNNUMBERED = refuse('malformed', "A command's number, from 1 up, comes before the command.");
const UNKNOWN_EVENT = refuse('malformed', 'The events are "command" and "query".');
const NOT_TERSE = refuse('malformed', 'That command is not in the terse encoding.');

/** Exactly as it was released: it gains no field and no query. */
export const PROTOCOL_1: Protocol = {
  welcome: (welcome) => ({ ...welcome, lines: welcome.lines.map(withoutCodes) }),

  update: (update) => ['update', { ...update, lines: update.lines?.map(withoutCodes) }],

  answer(session, event, args) {
    if (event === 'command') return run(session, args[0], args[1]);
    if (event !== 'query') return UNKNOWN_EVENT;

    const query = querySchema.safeParse(args[0]);
    if (!query.success) return malformed(query.error);
    return query.data.type === 'games' ? listGames(session) : session.ask(query.data);
  },
};

function withoutCodes({ code: _code, quote: _quote, ...line }: Line): Line {
  return line.kind === 'chat' ? { ...line, isSecret: undefined } : line;
}

async function listGames(session: Session): Promise<{ ok: true; games: GameListing[] } | Refusal> {
  const reply = await session.ask<'games'>({ type: 'games' });
  if (!reply.ok) return reply;
  return { ok: true, games: reply.games.map(({ id, title, blurb }) => ({ id, title, blurb })) };
}

/** What the daemon has to tell every client of protocol 2. */
interface Offer {
  readonly games: readonly AnyGame[];
  readonly web: Welcome['web'];
}

export class Protocol2 implements Protocol {
  readonly #isTerse: boolean;
  readonly #repeats: Repeats | null;
  readonly #drawsScenes: boolean;
  readonly #games: readonly AnyGame[] | undefined;
  readonly #web: Welcome['web'];

  constructor({ terse, repeats, drawsScenes = false, wantsGames }: Wishes, { games, web }: Offer) {
    this.#isTerse = terse === TERSE_VERSION;
    this.#repeats = repeats ? new Repeats() : null;
    this.#drawsScenes = drawsScenes;
    this.#games = wantsGames ? games : undefined;
    this.#web = web;
  }

  welcome(welcome: Welcome): Welcome {
    const terse = this.#isTerse ? TERSE_VERSION : undefined;
    const games = this.#games?.map(manifestOf);
    return { ...welcome, terse, games, web: this.#web, lines: this.#wanted(welcome.lines) };
  }

  update({ patch, lines: all, now }: Update): ReturnType<Protocol['update']> {
    const wanted = all && this.#wanted(all);
    const lines = wanted?.length ? wanted : undefined;
    if (patch === undefined && lines === undefined && now === undefined) return null;

    const update = { patch, lines, now };
    if (!this.#isTerse) return ['update', update];
    const text = TERSE.encode(update);
    const packed = this.#repeats?.pack(text);
    return packed ? ['r', packed] : ['u', text];
  }

  answer(session: Session, event: unknown, args: unknown[]): ReturnType<Protocol['answer']> {
    if (event === 'c' && this.#isTerse) return runTerse(session, args[0], args[1]);
    if (event === 'command') return run(session, args[0], args[1]);
    if (event !== 'query') return UNKNOWN_EVENT;

    const query = latestQuerySchema.safeParse(args[0]);
    return query.success ? session.ask(query.data) : malformed(query.error);
  }

  #wanted(lines: readonly Line[]): readonly Line[] {
    return this.#drawsScenes ? lines.filter((line) => !isRepeatedOnScreen(line)) : lines;
  }
}

function run(session: Session, rawNumber: unknown, raw: unknown): Promise<Reply> | Refusal {
  const number = numberSchema.safeParse(rawNumber);
  if (!number.success) return UNNUMBERED;

  const command = commandSchema.safeParse(raw);
  return command.success ? session.run(command.data, number.data) : malformed(command.error);
}

async function runTerse(session: Session, number: unknown, text: unknown): Promise<Refusal | null> {
  const command = TERSE.decode(text);
  const reply = command === undefined ? NOT_TERSE : await run(session, number, command);
  return reply.ok ? null : reply;
}
