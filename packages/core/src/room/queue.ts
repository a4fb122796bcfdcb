import type { AnyGame } from '../game.ts';
import { queueOf, type KnownMember, type PlayerId } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from './draft.ts';
import { chosenGame, gameOf, tableFor } from './look-ups.ts';
import { idsOf } from './members.ts';
import type { Room } from './room.ts';

export const SEATED = refuse('seated', 'You are playing a match. Finish it or leave first.');

/** On a game night every start is the host's, so that people can read the results in peace. */
export function startsByItself(room: Room, games: readonly AnyGame[]): boolean {
  if (room.club?.isResting) return false;
  const game = chosenGame(room, games);
  return game !== undefined && room.night === null && tableFor(room, game).start !== 'host';
}

/** Why a newcomer could only watch just now, if that is so. */
export function joinRefusal({ running }: Room, games: readonly AnyGame[]): Refusal | undefined {
  if (!running) return undefined;
  const game = gameOf(running, games);
  if (game.table(running.opening.options).start !== 'host') return undefined;
  return refuse('match-running', `A match of ${game.title} is under way there. You may watch it.`);
}

/**
 * Whether the next match waits for the last one's players to answer. People in the queue do not
 * wait, unless a bot would then take a seat that one of those players may want.
 */
export function waitsForAnswers(room: Room, games: readonly AnyGame[]): boolean {
  const game = chosenGame(room, games);
  if (!game || !startsByItself(room, games)) return false;
  const people = queueOf(room).filter(({ isBot }) => !isBot).length;
  if (people === 0) return true;

  const { maxSeats } = tableFor(room, game);
  const players = Object.values(room.members).filter(({ place }) => place !== 'watching');
  return people < maxSeats && players.length > maxSeats && players.some(({ isBot }) => isBot);
}

export function enqueue(draft: RoomDraft, id: PlayerId): undefined {
  draft.place([id], 'queued');
  if (draft.room.running) tellPlace(draft, id, idsOf(queueOf(draft.room)).indexOf(id) + 1);
}

function tellPlace(draft: RoomDraft, id: PlayerId, place: number): void {
  draft.tell(id, `You are number ${place} in the lobby queue`);
}

/** Tells those whom a match has left waiting where they stand now. */
export function tellPlaces(draft: RoomDraft): void {
  for (const [index, { id }] of queueOf(draft.room).entries()) tellPlace(draft, id, index + 1);
}

export function joinQueue(draft: RoomDraft, member: KnownMember): Refusal | undefined {
  if (member.place === 'seated') return SEATED;
  if (member.id === draft.room.moderator?.id) {
    return refuse('moderating', 'A moderator has no seat. Stop moderating first.');
  }
  if (member.place === 'queued') return refuse('queued', 'You are in the lobby queue already.');
  enqueue(draft, member.id);
  return undefined;
}

export function sitOut(draft: RoomDraft, member: KnownMember): Refusal | undefined {
  if (member.place === 'seated') return SEATED;
  if (member.place === 'watching') return refuse('watching', 'You are sitting out already.');
  draft.place([member.id], 'watching');
  draft.announce(`${member.name} is sitting out`);
  return undefined;
}
