// What follows in a club from who is there: who belongs, who hosts, and when the evening is over.
import { isGuest, mayChangeKept, type PlayerId } from '../protocol/index.ts';
import { claimToHost, firstInLine, makeHost } from '../room/departures.ts';
import type { RoomDraft } from '../room/draft.ts';
import { humansOf } from '../room/members.ts';
import type { Arrival, RoomInput } from '../room/room-step.ts';
import { isDeserted, type Room } from '../room/room.ts';
import { changeClub } from './club.ts';
import { enrol, enrolmentRefusal } from './membership.ts';

/** Runs after every input to a club. */
export function updateClub(draft: RoomDraft, before: Room, input: RoomInput): void {
  if (!draft.room.club) return;
  if (input.type === 'command' && input.command.type === 'chooseGame') wakeUp(draft);
  if (draft.room.running && !before.running) wakeUp(draft);
  if (draft.room.members === before.members && draft.room.club === before.club) return;

  if (input.type === 'enter') greet(draft, input);
  if (draft.ended) welcome(draft, draft.ended.sitting.players);
  seatHost(draft);
  if (hasMemberInside(before) && !hasMemberInside(draft.room)) endEvening(draft);
  if (humansOf(draft.room).length === 0) tidyUp(draft);
}

function wakeUp(draft: RoomDraft): void {
  if (draft.room.club?.isResting) changeClub(draft, { isResting: false });
}

function greet(draft: RoomDraft, { id, watches }: Arrival): void {
  if (!watches) welcome(draft, [id]);
  if (!isGuest(draft.room, id)) return;
  draft.tell(id, `${draft.room.name} is a club, and you are its guest. A member starts the games`);
}

/** Whoever comes to play, or finishes a match, in front of the founder or a co-host belongs. */
function welcome(draft: RoomDraft, ids: readonly PlayerId[]): void {
  const people = humansOf(draft.room);
  if (!people.some(({ id, isAway }) => !isAway && mayChangeKept(draft.room, id))) return;

  for (const guest of people.filter(({ id }) => isGuest(draft.room, id) && ids.includes(id))) {
    const refusal = enrolmentRefusal(draft.room, guest);
    if (refusal) draft.tell(guest.id, refusal.message);
    else enrol(draft, guest);
  }
}

/** The founder or a co-host hosts if one is here, or else a member. A guest only holds the chair. */
function seatHost(draft: RoomDraft): void {
  const { room } = draft;
  const heir = firstInLine(room);
  if (!heir) return;
  if (isDeserted(room) || claimToHost(room, heir.id) > claimToHost(room, room.host))
    makeHost(draft, heir);
}

function hasMemberInside(room: Room): boolean {
  return Object.keys(room.members).some((id) => !isGuest(room, id));
}

/** Guests who stay, or come later, find nothing of the evening. */
function endEvening(draft: RoomDraft): void {
  changeClub(draft, { isResting: true });
  draft.change({ night: null, finished: null, results: null, countdown: null, breakUntil: null });
}

/** The bots go home too. All else in the room is what the club keeps. */
function tidyUp(draft: RoomDraft): void {
  endEvening(draft);
  draft.change({ members: {}, mutes: {}, mutedLeavers: [], ready: 0 });
}
