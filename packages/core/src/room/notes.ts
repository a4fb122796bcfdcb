// What a member writes during a match besides answers: private notes, marks on players, and a will.
import { MAX_CHAT_LENGTH, MAX_MARK_LENGTH, MAX_NOTES } from '../limits.ts';
import type { CommandOf, KnownMember, Notes, PlayerId } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { toned, type PlayerItem, type Scene } from '../scene/index.ts';
import { foldName, parseText } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { play } from './match-play.ts';
import { NO_MATCH_RUNNING, seatOf, type RoomMatch } from './room.ts';

const BLANK: Notes = { lines: [], marks: [] };

function notesOf(roomMatch: RoomMatch, id: PlayerId): Notes {
  return roomMatch.notes?.[id] ?? BLANK;
}

function keep(draft: RoomDraft, id: PlayerId, notes: Notes, receipt: string): undefined {
  draft.changeRunning({ notes: { ...draft.room.running?.notes, [id]: notes } }, [id]);
  draft.send([id], { text: receipt, isSecret: true });
}

export function addNote(draft: RoomDraft, { id }: KnownMember, words: string): Refusal | undefined {
  const { running } = draft.room;
  if (!running) return NO_MATCH_RUNNING;
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;

  const notes = notesOf(running, id);
  if (notes.lines.length >= MAX_NOTES) {
    return refuse('too-many-notes', `You can keep ${MAX_NOTES} notes. Erase one first.`);
  }
  return keep(draft, id, { ...notes, lines: [...notes.lines, text] }, `Noted: ${text}`);
}

export function eraseNote(
  draft: RoomDraft,
  { id }: KnownMember,
  number: number,
): Refusal | undefined {
  const { running } = draft.room;
  if (!running) return NO_MATCH_RUNNING;
  const notes = notesOf(running, id);
  const text = notes.lines[number - 1];
  if (text === undefined) return refuse('unknown-note', `You have no note ${number}.`);
  return keep(
    draft,
    id,
    { ...notes, lines: notes.lines.toSpliced(number - 1, 1) },
    `Erased: ${text}`,
  );
}

export function markPlayer(
  draft: RoomDraft,
  { id }: KnownMember,
  command: CommandOf<'mark'>,
): Refusal | undefined {
  const { running } = draft.room;
  if (!running) return NO_MATCH_RUNNING;
  const { names } = running.opening;
  const seat = names.findIndex((name) => foldName(name) === foldName(command.name.trim()));
  if (seat === -1) return refuse('unknown-player', 'Nobody in this match has that name.');

  const notes = notesOf(running, id);
  const others = notes.marks.filter((marked) => marked.seat !== seat);
  if (command.mark === undefined) {
    return keep(draft, id, { ...notes, marks: others }, `${names[seat]} has no mark now`);
  }
  const mark = parseText(command.mark, MAX_MARK_LENGTH);
  if (isRefusal(mark)) return mark;
  const marks = [...others, { seat, mark }].slice(-MAX_NOTES);
  return keep(draft, id, { ...notes, marks }, `You marked ${names[seat]}: ${mark}`);
}

/** A mark is in quotation marks, so that it cannot be taken for a role that is known. */
export function withMarks(scene: Scene, { marks }: Notes): Scene {
  function marked(player: PlayerItem): PlayerItem {
    const mark = marks.find(({ seat }) => seat === player.seat)?.mark;
    if (mark === undefined) return player;
    const badges = [
      ...(player.secret?.badges ?? player.badges ?? []),
      toned('special', `"${mark}"`),
    ];
    return { ...player, secret: { ...player.secret, badges } };
  }
  return scene.map((block) =>
    block.type === 'players' ? { ...block, players: block.players.map(marked) } : block,
  );
}

export function writeWill(
  draft: RoomDraft,
  { id }: KnownMember,
  words: string,
): Refusal | undefined {
  const { running } = draft.room;
  if (!running) return NO_MATCH_RUNNING;
  const seat = seatOf(running, id);
  if (seat === null) return refuse('not-seated', 'You have no seat in this match.');

  const game = gameOf(running, draft.games);
  const will = game.will?.(game.view(running.match.state, seat));
  if (!will) return refuse('no-wills', `${game.title} has no wills.`);
  if (isRefusal(will)) return will;
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;

  const refusal = play(draft, running, { type: 'act', seat, action: will.write(text) });
  // A will is no progress, so it does not excuse a host who holds the clock.
  if (running.heldSince) draft.changeRunning({ heldSince: running.heldSince }, []);
  return refusal;
}
