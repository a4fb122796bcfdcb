import type { Seen } from '../game.ts';
import { seenBy } from '../match/index.ts';
import type { Rng } from '../random/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Seat } from '../step.ts';
import { unscheduleBot } from './bot-schedule.ts';
import { say } from './chat.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { play } from './match-play.ts';
import { isRecipient, memberWithId } from './members.ts';
import type { AddressedLine, BotMove, RoomContext } from './room-step.ts';
import type { Room, RoomMatch } from './room.ts';

/** Open chat alone: a bot that had heard a whisper would repeat it to the whole table. */
function chatHeard(
  roomMatch: RoomMatch,
  seat: Seat,
  lines: readonly AddressedLine[],
): Seen<unknown>['chat'] {
  return lines.flatMap(({ to, line }) => {
    const from = roomMatch.opening.names.indexOf(line.from ?? '');
    const isOpen = line.kind === 'chat' && line.channel === undefined;
    const isHeard = isOpen && from !== -1 && isRecipient(to, roomMatch.players[seat] ?? '');
    return isHeard ? [{ from, text: line.text }] : [];
  });
}

/** A bot's move, from its own view and what it heard of `lines`, the match's latest. */
export function chooseBotMove(
  room: Room,
  seat: Seat,
  {
    lines,
    rng,
    games,
  }: Pick<RoomContext, 'games'> & { readonly lines: readonly AddressedLine[]; readonly rng: Rng },
): BotMove {
  const roomMatch = room.running;
  if (!roomMatch) return noMove(seat);
  const game = gameOf(roomMatch, games);
  const level = roomOption(room, 'botLevel');
  const seen = seenBy(game, roomMatch.match, {
    seat,
    level,
    chat: chatHeard(roomMatch, seat, lines),
  });

  // A stand-in plays for someone, but does not put words in their mouth.
  const remark = roomMatch.botSeats.includes(seat) ? (game.remark?.(seen, rng) ?? null) : null;
  return { type: 'bot', seat, action: game.prompt(seen.view) && game.bot(seen, rng), remark };
}

export function noMove(seat: Seat): BotMove {
  return { type: 'bot', seat, action: null, remark: null };
}

/** The move leaves the schedule even if it is refused, so that a faulty bot cannot spin. */
export function moveBot(draft: RoomDraft, { seat, action, remark }: BotMove): Refusal | undefined {
  const roomMatch = draft.room.running;
  if (!roomMatch?.thoughts.some((move) => move.seat === seat)) {
    return refuse('no-thought', 'That bot has nothing to do.');
  }

  unscheduleBot(draft, seat);
  const bot = memberWithId(draft.room, roomMatch.players[seat] ?? '');
  // It may have given its name up to a newcomer, but the match knows it by that one.
  const name = roomMatch.opening.names[seat] ?? '';
  if (bot && remark !== null) say(draft, { ...bot, name }, remark);
  if (action !== null) play(draft, roomMatch, { type: 'act', seat, action });
  return undefined;
}
