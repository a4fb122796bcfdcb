import type { AnyGame } from '../game.ts';
import { interpret, type Answer, type Prompt } from '../prompt.ts';
import type { CommandOf, KnownMember, Member, PlayerId } from '../protocol/index.ts';
import { hashOf } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { depart } from './departures.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { play } from './match-play.ts';
import { enqueue } from './queue.ts';
import { PAUSED } from './room-clock.ts';
import { seatOf, type RoomMatch } from './room.ts';

export function playAgainPrompt({ place, ticket }: Member): Prompt<unknown> | null {
  if (place !== 'deciding') return null;
  return {
    id: `again.${ticket}`,
    question: 'Play again?',
    choices: [
      { key: 'p', hotkey: 'p', label: 'Play again', action: 'queue' },
      { key: 'q', hotkey: 'q', label: 'Quit', leaves: true },
    ],
  };
}

/** The game's prompt, under an id that no other match in this room uses. */
export function matchPrompt(
  game: AnyGame,
  roomMatch: RoomMatch,
  board: unknown,
): Prompt<unknown> | null {
  return numbered(roomMatch, game.prompt(board));
}

/** Those who gave up a seat are not asked, as they might vote for themselves. */
export function spectatorPrompt(
  game: AnyGame,
  roomMatch: RoomMatch,
  id: PlayerId,
  board: unknown,
): Prompt<unknown> | null {
  const prompt = game.spectators?.prompt(board);
  if (!prompt || roomMatch.players.includes(id)) return null;
  const hasAnswered = game.spectators?.hasAnswered(roomMatch.match.state, voterOf(roomMatch, id));
  return hasAnswered ? null : numbered(roomMatch, prompt);
}

function numbered({ number }: RoomMatch, prompt: Prompt<unknown> | null): Prompt<unknown> | null {
  return prompt && { ...prompt, id: `${number}.${prompt.id}` };
}

/** An export holds this in place of the spectator's id. */
function voterOf({ opening }: RoomMatch, id: PlayerId): string {
  return hashOf(`${opening.seed}:${id}`).slice(0, 12);
}

export function answer(
  draft: RoomDraft,
  member: KnownMember,
  command: CommandOf<'choose' | 'write'>,
): Refusal | undefined {
  const roomMatch = draft.room.running;
  const seat = seatOf(roomMatch, member.id);
  if (!roomMatch || seat === null) return answerWithoutSeat(draft, member, command);

  const game = gameOf(roomMatch, draft.games);
  const board = game.view(roomMatch.match.state, seat);
  const prompt = matchPrompt(game, roomMatch, board);
  if (!prompt) return nothingAsked(game.banner(board).waiting);
  return reply(
    draft,
    member,
    prompt,
    command,
    (action) => pauseFault(draft) ?? play(draft, roomMatch, { type: 'act', seat, action }),
  );
}

function answerWithoutSeat(
  draft: RoomDraft,
  member: KnownMember,
  command: CommandOf<'choose' | 'write'>,
): Refusal | undefined {
  const { running } = draft.room;
  const again = playAgainPrompt(member);
  if (again || !running)
    return reply(draft, member, again, command, () => enqueue(draft, member.id));

  const game = gameOf(running, draft.games);
  const prompt = spectatorPrompt(game, running, member.id, game.view(running.match.state, null));
  return reply(draft, member, prompt, command, (action) => {
    const voter = voterOf(running, member.id);
    draft.change({}, [member.id]);
    return pauseFault(draft) ?? play(draft, running, { type: 'spectator', voter, action });
  });
}

function pauseFault({ room }: RoomDraft): Refusal | undefined {
  return room.clock.pausedAt === null ? undefined : PAUSED;
}

function nothingAsked(waiting: string | null): Refusal {
  return refuse('no-prompt', `Nothing is asked of you just now. ${waiting ?? ''}`.trim());
}

function reply(
  draft: RoomDraft,
  member: KnownMember,
  prompt: Prompt<unknown> | null,
  command: Answer & { readonly prompt: string },
  act: (action: unknown) => Refusal | undefined,
): Refusal | undefined {
  if (!prompt) return nothingAsked(null);
  if (prompt.id !== command.prompt) return refuse('stale-prompt', 'That question has closed.');
  const meaning = interpret(prompt, command);
  if (isRefusal(meaning)) return meaning;
  return 'action' in meaning ? act(meaning.action) : depart(draft, member);
}
