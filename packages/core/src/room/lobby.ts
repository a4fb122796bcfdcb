import type { AnyGame, Table } from '../game.ts';
import { queueOf, type KnownMember } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { counted } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { chosenGame, tableFor } from './look-ups.ts';
import { seatPlayers } from './match-play.ts';
import { idsOf, undecidedOf } from './members.ts';
import { startsByItself } from './queue.ts';
import type { Supplied } from './room-step.ts';
import { chooseGame } from './settings.ts';

/**
 * An explicit start skips the countdown, and seats the queue and then any who have not answered.
 * Bots get the seats that people leave over.
 */
export function startMatch(
  draft: RoomDraft,
  id: string | undefined,
  supplied?: Supplied,
): Refusal | undefined {
  if (draft.room.running) return refuse('match-running', 'A match is under way already.');
  const refusal = id === undefined ? undefined : chooseGame(draft, id);
  if (refusal) return refusal;
  const game = chosenGame(draft.room, draft.games);
  if (!game) return refuse('no-game', 'Choose a game first.');

  const { minSeats, maxSeats } = tableFor(draft.room, game);
  const players = [...queueOf(draft.room), ...undecidedOf(draft.room)]
    .sort((one, other) => Number(one.isBot) - Number(other.isBot))
    .slice(0, maxSeats);
  if (players.length < minSeats) {
    const missing = counted(minSeats - players.length, 'more player');
    return refuse('too-few', `${game.title} needs ${missing}. Wait for friends, or add bots.`);
  }
  if (game.supplier && !supplied)
    return refuse('unsupplied', `${game.title} has no ${game.supplier.needs}.`);
  return seatPlayers(draft, game, players, supplied);
}

/** Applies the chosen game's own start rule to a room with no match running. */
export function updateLobby(draft: RoomDraft): void {
  const game = chosenGame(draft.room, draft.games);
  if (!game) return;
  const isAutomatic = startsByItself(draft.room, draft.games);
  requeueUndecided(draft, isAutomatic);
  if (isOnBreak(draft)) return;

  const table = tableFor(draft.room, game);
  const players = queueOf(draft.room).slice(0, table.maxSeats);
  if (isAutomatic) startWhenDue(draft, game, table, players);
  else offerStart(draft, table, players.length);
}

/** Bots play again once a human wants to, so that they never play on by themselves. */
function requeueUndecided(draft: RoomDraft, isAutomatic: boolean): void {
  const isHumanQueued = queueOf(draft.room).some(({ isBot }) => !isBot);
  const ready = undecidedOf(draft.room).filter(
    ({ isBot }) => !isAutomatic || (isBot && isHumanQueued),
  );
  if (ready.length > 0) draft.place(idsOf(ready), 'queued');
}

function isOnBreak(draft: RoomDraft): boolean {
  const { breakUntil } = draft.room;
  if (breakUntil === null) return false;
  const isAnyoneDeciding = undecidedOf(draft.room).some(({ isBot }) => !isBot);
  if (isAnyoneDeciding && draft.roomTime < breakUntil) return true;
  draft.change({ breakUntil: null }, []);
  return false;
}

function offerStart(draft: RoomDraft, { minSeats }: Table, queued: number): void {
  const ready = queued >= minSeats ? queued : 0;
  if (ready === draft.room.ready) return;
  draft.change({ ready }, []);
  const isWorthSaying = ready > 0 && minSeats > 1 && !draft.room.night?.isOver;
  if (isWorthSaying) draft.announce(`${ready} players in game, start?`, undefined, 'ready');
}

function startWhenDue(
  draft: RoomDraft,
  game: AnyGame,
  table: Table,
  players: readonly KnownMember[],
): void {
  const { countdown, clock } = draft.room;
  if (table.start === 'host') return;
  if (players.length < table.minSeats) {
    if (!countdown) return;
    draft.change({ countdown: null });
    draft.announce('The countdown stopped: too few players');
    return;
  }

  const isDue =
    players.length === table.maxSeats || (countdown !== null && countdown.endsAt <= draft.roomTime);
  if (isDue && clock.pausedAt === null) {
    const refusal = seatPlayers(draft, game, players);
    if (refusal) giveUpOn(draft, refusal.message);
  } else if (!countdown) {
    const seconds = table.start.countdownSeconds;
    draft.change({ countdown: { endsAt: draft.roomTime + seconds * 1000, seconds } });
    draft.announce(`${game.title} starts in ${counted(seconds, 'second')}`);
  }
}

/** Leaves the room with no game, so that a start that cannot work is not tried for ever. */
export function giveUpOn(draft: RoomDraft, reason: string): void {
  draft.change({ game: null, night: null, countdown: null, breakUntil: null });
  draft.announce(`${reason} Choose a game to go on.`, 'bad');
}
