import type { Said } from '../talk/index.ts';
import { phaseOf } from '../match/index.ts';
import type { Line } from '../protocol/index.ts';
import type { Seat } from '../step.ts';
import { scheduleReplies } from './bot-schedule.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { isRecipient } from './members.ts';
import type { AddressedLine } from './room-step.ts';
import type { RoomMatch } from './room.ts';

/** Open chat and quotes alone: a bot that had heard a whisper would repeat it to the whole table. */
function isOpen(line: Line): boolean {
  return line.kind === 'chat' ? line.channel === undefined : line.quote !== undefined;
}

export function isTeamChat(line: Line): boolean {
  return line.kind === 'chat' && line.channel !== undefined && line.isSecret === true;
}

function speakerOf({ opening }: RoomMatch, line: Line): Seat | null {
  const seat = opening.names.indexOf(line.from ?? '');
  return seat === -1 ? null : seat;
}

/** What a seat heard the players say, of these lines. */
export function talkHeard(
  roomMatch: RoomMatch,
  seat: Seat,
  lines: readonly AddressedLine[],
  isWanted = isOpen,
): Said[] {
  return lines.flatMap(({ to, line, phase = '' }) => {
    const from = isWanted(line) ? speakerOf(roomMatch, line) : null;
    if (from === null || !isRecipient(to, roomMatch.players[seat] ?? '')) return [];
    const isBot = roomMatch.botSeats.includes(from);
    return [{ from, text: line.quote ?? line.text, phase, isBot, isQuote: line.kind !== 'chat' }];
  });
}

/** Where bots talk, this dates what the step has said, and lets them answer it. */
export function hearTalk(draft: RoomDraft): void {
  const roomMatch = draft.room.running;
  if (!roomMatch || roomMatch.botSeats.length + roomMatch.standIns.length === 0) return;
  const game = gameOf(roomMatch, draft.games);
  if (!game.remark) return;

  for (const [index, addressed] of draft.lines.entries()) {
    const { line, to } = addressed;
    const from = isOpen(line) || isTeamChat(line) ? speakerOf(roomMatch, line) : null;
    if (from === null || addressed.phase !== undefined) continue;
    draft.lines[index] = { ...addressed, phase: phaseOf(game, roomMatch.match) };

    // People misspell names, so every bot reads their lines. Bots do not.
    const { botSeats, standIns, opening } = roomMatch;
    const isNamed = (seat: Seat): boolean => line.text.includes(opening.names[seat] ?? '');
    const hearers = [...botSeats, ...standIns].filter(
      (seat) => seat !== from && isRecipient(to, roomMatch.players[seat] ?? ''),
    );
    scheduleReplies(draft, game, botSeats.includes(from) ? hearers.filter(isNamed) : hearers);
  }
}
