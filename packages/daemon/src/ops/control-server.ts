import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { CLUB_EXPORTS } from '@parlor/core/protocol';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '@parlor/node';
import * as z from 'zod';
import type { DaemonStatus } from '../daemon.ts';
import type { Operator } from '../hub/contract.ts';
import type { Store } from '../store/store.ts';
import { backupSource } from './backup.ts';
import type { ControlKey, ControlReplies, ProgramFacts, Sentence } from './control-requests.ts';
import { listenOnLoopback } from './listen-on-loopback.ts';

// Requests come over loopback, with a secret that only a reader of the data folder can know. A Unix
// socket in that folder would limit its path to about 100 bytes, and Windows has none.

type Handler<Answer> = (operand: string) => Answer | Refusal | Promise<Answer | Refusal>;

export type Handlers = {
  readonly [Name in keyof ControlReplies]: Handler<ControlReplies[Name]>;
} & {
  readonly backup: Handler<Readable>;
};

export interface ControlServer {
  readonly key: ControlKey;
  close(): void;
}

export async function openControlServer(handlers: Handlers): Promise<ControlServer> {
  const secret = randomBytes(32).toString('hex');
  const byPath = new Map<string | undefined, Handler<unknown>>(
    Object.entries(handlers).map(([name, handler]) => [`/${name}`, handler]),
  );

  async function answer(request: IncomingMessage): Promise<unknown> {
    const handler = byPath.get(request.url);
    if (!handler) return refuse('unknown-order', 'The running daemon is too old for that.');
    try {
      return await handler(await text(request));
    } catch (error) {
      return refuse('failed', messageOf(error));
    }
  }

  const server = createServer((request, response) => {
    if (!isSame(request.headers.authorization ?? '', `Bearer ${secret}`)) {
      const refusal = refuse('forbidden', 'The daemon does not know this control.json.');
      response.writeHead(403, { connection: 'close' }).end(JSON.stringify(refusal));
      return;
    }
    answer(request)
      .then((result) => send(result, response))
      .catch(() => response.destroy());
  });

  const port = await listenOnLoopback(server);
  return { key: { port, secret }, close: () => void server.close() };
}

async function send(result: unknown, response: ServerResponse): Promise<void> {
  if (result instanceof Readable) await pipeline(result, response);
  else response.writeHead(isRefusal(result) ? 409 : 200).end(JSON.stringify(result));
}

function isSame(one: string, other: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(one), digest(other));
}

interface Operated {
  readonly operator: Operator;
  readonly status: () => DaemonStatus;
  readonly store: Store;
  readonly dataDir: string;
  readonly program: ProgramFacts;
  readonly requestStop: () => void;
}

const clubAndKind = z.tuple([z.string(), z.enum(CLUB_EXPORTS)]);
const clubAndPlayer = z.tuple([z.string(), z.string()]);

/** What a running daemon does with each of the operator's requests. */
export function controlHandlers(operated: Operated): Handlers {
  const { operator, status, store, dataDir, program, requestStop } = operated;

  return {
    status: () => ({ ...program, ...status() }),
    bans: () => ({ bans: operator.bans() }),
    kick: (name) => operator.kick(name).then(asSentence),
    ban: (target) => operator.ban(target).then(asSentence),
    unban: (target) => operator.unban(target).then(asSentence),
    announce: (text) => operator.announce(text).then(asSentence),
    clubs: async () => ({ clubs: await operator.clubs.list() }),
    importClub: (text) => operator.clubs.import(text).then(asSentence),
    deleteClub: (club) => operator.clubs.delete(club).then(asSentence),
    exportClub: (pair) => operator.clubs.export(...clubAndKind.parse(JSON.parse(pair))),
    nameFounder: (pair) =>
      operator.clubs.nameFounder(...clubAndPlayer.parse(JSON.parse(pair))).then(asSentence),
    backup: backupSource(store, dataDir),
    stop() {
      // The answer goes out first.
      setImmediate(requestStop);
      return { message: 'Stopping.' };
    },
  };
}

function asSentence(outcome: string | Refusal): Sentence | Refusal {
  return isRefusal(outcome) ? outcome : { message: outcome };
}
