import { phaseOf, seenBy } from '../match/index.ts';
import { roomTime } from '../protocol/index.ts';
import type { Rng } from '../random/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Seat } from '../step.ts';
import { nextMoveOf, scheduleHalfTime, unscheduleMove } from './bot-schedule.ts';
import { say } from './chat.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { play } from './match-play.ts';
import { memberWithId } from './members.ts';
import type { AddressedLine, BotMove, RoomContext } from './room-step.ts';
import type { Room } from './room.ts';
import { isTeamChat, talkHeard } from './table-talk.ts';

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
  const { match, botSeats } = roomMatch;
  const game = gameOf(roomMatch, games);
  const move = nextMoveOf(roomMatch, seat);
  const said = talkHeard(roomMatch, seat, lines);
  const inSecret = talkHeard(roomMatch, seat, lines, isTeamChat);
  const talk = { said, inSecret, bots: botSeats, now: roomTime(room.clock, move?.at ?? 0) };
  const bot = { seat, level: roomOption(room, 'botLevel'), talk };
  let seen = seenBy(game, match, bot);

  // A stand-in plays for someone, but does not put words in their mouth.
  const remark = botSeats.includes(seat) ? (game.remark?.(seen, rng) ?? null) : null;
  if (move?.cue === null) return { ...noMove(seat), remark };
  if (remark !== null) {
    const own = {
      from: seat,
      text: remark,
      phase: phaseOf(game, match),
      isBot: true,
      isQuote: false,
    };
    seen = seenBy(game, match, { ...bot, talk: { ...talk, said: [...said, own] } });
  }
  return { type: 'bot', seat, action: game.prompt(seen.view) && game.bot(seen, rng), remark };
}

export function noMove(seat: Seat): BotMove {
  return { type: 'bot', seat, action: null, remark: null };
}

/** The move leaves the schedule even if it is refused, so that a faulty bot cannot spin. */
export function moveBot(draft: RoomDraft, { seat, action, remark }: BotMove): Refusal | undefined {
  const roomMatch = draft.room.running;
  const move = roomMatch && nextMoveOf(roomMatch, seat);
  if (!roomMatch || !move) return refuse('no-thought', 'That bot has nothing to do.');

  unscheduleMove(draft, move);
  const game = gameOf(roomMatch, draft.games);
  const bot = memberWithId(draft.room, roomMatch.players[seat] ?? '');
  // It may have given its name up to a newcomer, but the match knows it by that one.
  const name = roomMatch.opening.names[seat] ?? '';
  if (bot && remark !== null) say(draft, { ...bot, name }, remark);

  if (action !== null) play(draft, roomMatch, { type: 'act', seat, action });
  else if (move.cue !== null && game.remark) scheduleHalfTime(draft, game, seat);
  return undefined;
}
