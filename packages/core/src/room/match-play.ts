import type { AnyGame } from '../game.ts';
import { MAX_USED_MARKS } from '../limits.ts';
import { openMatch, outcomeOf, playMove, type MatchStep, type Move } from '../match/index.ts';
import type { KnownMember } from '../protocol/index.ts';
import { deriveSeed, hashOf } from '../random/index.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import type { GameEvent, Notice } from '../step.ts';
import { scheduleBots } from './bot-schedule.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, optionsFor } from './look-ups.ts';
import { finishMatch } from './match-end.ts';
import { idsOf, playersIn, recipientsOf, withModerator } from './members.ts';
import { tellPlaces } from './queue.ts';
import { unpauseIfPaused } from './room-clock.ts';
import type { RoomEvent, Supplied } from './room-step.ts';
import type { RoomMatch } from './room.ts';
import { hearTalk } from './table-talk.ts';

export function seatPlayers(
  draft: RoomDraft,
  game: AnyGame,
  players: readonly KnownMember[],
  supplied?: Supplied,
): Refusal | undefined {
  const { room } = draft;
  const number = room.matches + 1;
  const opening = {
    names: players.map(({ name }) => name),
    options: optionsFor(room, game),
    supply: supplied?.supply ?? null,
    seed: deriveSeed(room.secret, `match:${number}`),
    at: draft.roomTime,
  };
  const step = openMatch(game, opening);
  if (isRefusal(step)) return step;

  const running: RoomMatch = {
    number,
    game: game.id,
    gameVersion: game.version,
    stateVersion: game.version,
    opening,
    players: idsOf(players),
    vacated: [],
    botSeats: players.flatMap(({ isBot }, seat) => (isBot ? [seat] : [])),
    standIns: [],
    isRated: !room.moderator,
    ...(room.moderator && { isModerated: true }),
    thoughts: [],
    match: step.match,
  };
  unpauseIfPaused(draft);
  draft.change({ running, matches: number, countdown: null, breakUntil: null });
  if (room.night?.isOver) draft.change({ night: null });
  if (supplied) draft.change({ used: withMarks(room.used, supplied.used) });
  draft.changeMembers(running.players, () => ({ place: 'seated' }));

  draft.announce(`Deal sealed: ${hashOf(opening.seed)}`, 'detail', 'seal');
  draft.events.push(eventOf(running, { action: 'Match started', seat: null }));
  followUp(draft, game, { ...step, touched: undefined });
  tellPlaces(draft);
  return undefined;
}

/** Each mark stands once, so that a small pack played often does not push out a large one's. */
function withMarks(used: readonly string[], marks: readonly string[]): string[] {
  const fresh = new Set(marks);
  return [...used.filter((mark) => !fresh.has(mark)), ...fresh].slice(-MAX_USED_MARKS);
}

/** Gives the running match an input, and passes on what comes of it. */
export function play(
  draft: RoomDraft,
  roomMatch: RoomMatch,
  input: Move['input'],
): Refusal | undefined {
  const game = gameOf(roomMatch, draft.games);
  const move = { at: draft.roomTime, input };
  const step = playMove(game, roomMatch.match, move);
  if (isRefusal(step)) return step;

  draft.moves.push(move);
  if (input.type !== 'leave') noteMove(draft, roomMatch, input);
  draft.changeRunning(
    { match: step.match },
    step.touched ? withModerator(draft.room, playersIn(roomMatch, step.touched)) : 'everyone',
  );
  followUp(draft, game, step);
  return undefined;
}

/** What the ratings have to know of a move: play goes on, and a stand-in may have made it. */
function noteMove(draft: RoomDraft, roomMatch: RoomMatch, input: Move['input']): void {
  const { heldSince = null, standIns, helpedSeats = [] } = roomMatch;
  if (heldSince !== null) draft.changeRunning({ heldSince: null }, []);
  if (input.type === 'act' && standIns.includes(input.seat) && !helpedSeats.includes(input.seat)) {
    draft.changeRunning({ helpedSeats: [...helpedSeats, input.seat] }, []);
  }
}

function followUp(draft: RoomDraft, game: AnyGame, step: MatchStep): void {
  const roomMatch = draft.room.running;
  if (!roomMatch) return;
  for (const notice of step.notices) sendNotice(draft, roomMatch, notice);
  for (const event of step.events) draft.events.push(eventOf(roomMatch, event));

  const outcome = outcomeOf(game, step.match);
  if (outcome) finishMatch(draft, roomMatch, outcome);
  else scheduleBots(draft, game, step.touched);
  hearTalk(draft);
}

function sendNotice(draft: RoomDraft, roomMatch: RoomMatch, { to, from, ...line }: Notice): void {
  const recipients = recipientsOf(draft.room, roomMatch, to);
  if (recipients.length === 0) return;
  draft.send(recipients, {
    ...line,
    ...(from !== undefined && { from: roomMatch.opening.names[from] }),
  });
}

function eventOf(roomMatch: RoomMatch, { action, seat }: GameEvent): RoomEvent {
  const { game, number: match, players, opening } = roomMatch;
  if (seat === null) return { action, game, match };
  return {
    action,
    game,
    match,
    player: { id: players[seat] ?? '', name: opening.names[seat] ?? '' },
  };
}
