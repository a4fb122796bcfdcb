import { isRefusal, refuse, type Refusal } from '@parlor/core';
import {
  buildMatchFile,
  keepsRulesOf,
  MAX_MATCH_FILE_BYTES,
  type MatchFile,
  type MatchRecord,
  type Move,
  type Remark,
} from '@parlor/core/match';
import { gameOf, type RoomMatch } from '@parlor/core/room';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { TokenBucket } from '@parlor/node';
import type { HubContext } from '../hub.ts';
import { keyOf } from '../transactions/records.ts';
import { guarded } from './game-fault.ts';
import { journalInputOf, linesOf, ROOMS } from './live-room.ts';

const MIB = 2 ** 20;
const MAX_CHAT_BYTES = MIB / 2;
const MAX_MOVES = 50_000;
/** Leaves room for the message around a file, which a client also reads only up to its limit. */
const MAX_FILE_BYTES = MAX_MATCH_FILE_BYTES / 2;
/** Each copy is held in memory until its reader has taken it. */
const COPIES = { burstBytes: 64 * MIB, bytesPerSecond: MIB };
/** How much is read or replayed before other rooms get their turn. */
const STEPS_A_TURN = 200;

const OLD_RULES = refuse(
  'old-match',
  'That match began under older rules, which this daemon cannot replay.',
);
const NOT_KEPT = refuse('old-match', 'That match is older than this daemon keeps.');
const TOO_LONG = refuse(
  'too-long',
  `That match is too long to export; the limit is ${MAX_MOVES} moves or ${MAX_FILE_BYTES / MIB} MiB.`,
);

/** A finished match, and where in the journal its moves are. */
export interface MatchSource extends Pick<
  RoomMatch,
  'game' | 'gameVersion' | 'opening' | 'botSeats'
> {
  readonly room: string;
  readonly span: readonly [first: number, last: number];
}

export interface MatchExport {
  readonly file: MatchFile;
  readonly bytes: number;
  /** How many copies may be sent. */
  readonly copies: TokenBucket;
}

/** Exports a room's finished match, a little in each turn of the event loop. */
export async function exportMatch(
  hub: HubContext,
  source: MatchSource,
): Promise<MatchExport | Refusal> {
  const game = gameOf(source, hub.games);
  if (!keepsRulesOf(game, source.gameVersion)) return OLD_RULES;
  const record = await recordOf(hub, source);
  if (isRefusal(record)) return record;

  const file = await inTurns(source.room, buildMatchFile(game, record));
  const bytes = Buffer.byteLength(JSON.stringify(file));
  if (bytes > MAX_FILE_BYTES) return TOO_LONG;
  return {
    file,
    bytes,
    copies: new TokenBucket(COPIES.burstBytes / bytes, COPIES.bytesPerSecond / bytes),
  };
}

async function inTurns(room: string, steps: Generator<void, MatchFile>): Promise<MatchFile> {
  for (let count = 1; ; count++) {
    const step = guarded(room, () => steps.next());
    if (step.done) return step.value;
    if (count % STEPS_A_TURN === 0) await nextTurn();
  }
}

/** The match's moves, and as much of its open chat as a file may hold. */
async function recordOf(
  { store }: HubContext,
  { room, span: [first, last], game, gameVersion, opening, botSeats }: MatchSource,
): Promise<MatchRecord | Refusal> {
  const moves: Move[] = [];
  const chat = new BoundedChat();

  for (let from = first; from <= last; from += STEPS_A_TURN) {
    const before = Math.min(from + STEPS_A_TURN, last + 1);
    const entries = await store.journal(keyOf(ROOMS, room), { after: from - 1, before });
    if (entries.length !== before - from) return NOT_KEPT;

    for (const entry of entries) {
      for (const { line } of linesOf(entry)) {
        const isOpenChat = line.kind === 'chat' && line.channel === undefined;
        if (isOpenChat) chat.add({ after: moves.length, from: line.from ?? '', text: line.text });
      }
      moves.push(...(journalInputOf(entry).moves ?? []));
    }
    if (moves.length > MAX_MOVES) return TOO_LONG;
    if (before <= last) await nextTurn();
  }
  return { game, gameVersion, opening, botSeats, moves, chat: chat.remarks };
}

/** Keeps the first lines, and then one that says why there are no more. */
class BoundedChat {
  readonly remarks: Remark[] = [];
  #bytes = 0;

  add(remark: Remark): void {
    if (this.#bytes > MAX_CHAT_BYTES) return;
    this.#bytes += Buffer.byteLength(JSON.stringify(remark));

    // No player's name has brackets.
    const text = `The rest of the chat is left out: an export holds ${MAX_CHAT_BYTES / 1024} KiB of it.`;
    this.remarks.push(
      this.#bytes > MAX_CHAT_BYTES ? { ...remark, from: '(export)', text } : remark,
    );
  }
}
