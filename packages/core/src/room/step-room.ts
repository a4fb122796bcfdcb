import { disband, rankRefusal, refusalInClub, runClubCommand } from '../club/commands.ts';
import { updateClub } from '../club/evening.ts';
import { nameFounder } from '../club/membership.ts';
import { mayCommand } from '../protocol/index.ts';
import type { KnownMember, RoomCommand } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { abort } from './abort.ts';
import { answer } from './answers.ts';
import { addBots, enter } from './arrivals.ts';
import { moveBot } from './bot-moves.ts';
import { resumeBots } from './bot-schedule.ts';
import { mute, say, whisper } from './chat.ts';
import { depart, expel, handOver, kick, removeBot } from './departures.ts';
import { RoomDraft } from './draft.ts';
import { chargeHost, noteHeldClock } from './forfeits.ts';
import { startMatch, updateLobby } from './lobby.ts';
import { callOff } from './match-end.ts';
import { isAnyoneConnected, memberWithId } from './members.ts';
import { beginNight, endNight } from './night.ts';
import { addItem, withdrawItem, withdrawItemsBy } from './own-items.ts';
import { pickPacks } from './packs.ts';
import { dropLapsedModerator, moderate, nextPhase, setClocks } from './moderator.ts';
import { addNote, eraseNote, markPlayer, writeWill } from './notes.ts';
import { comeBack, drop, standIn } from './presence.ts';
import { joinQueue, sitOut } from './queue.ts';
import { addTime, pause, unpause, unpauseIfPaused } from './room-clock.ts';
import type { RoomContext, RoomInput, RoomStep, Supplied } from './room-step.ts';
import { forgetNight, repeatNight, saveNight } from './saved-nights.ts';
import { isDeserted, NO_MATCH_RUNNING, type Room } from './room.ts';
import { wake } from './schedule.ts';
import { chooseGame, setOption, setPrivate } from './settings.ts';
import { skipToEnd } from './skip.ts';
import { missingGameOf, upgradeRoom } from './upgrade.ts';

export const NOT_IN_ROOM = refuse('not-in-room', 'You are not in a room. Join one first.');

/** The room's one transition. The same room, input and time always give the same step. */
export function stepRoom(room: Room, input: RoomInput, context: RoomContext): RoomStep | Refusal {
  if (input.type !== 'abort' && missingGameOf(room, context.games)) {
    return refuse('outdated-daemon', 'This match needs a newer daemon. Reconnect in a moment.');
  }
  const draft = new RoomDraft(
    input.type === 'abort' ? room : upgradeRoom(room, context.games),
    context,
  );
  const refusal = take(draft, input);
  if (refusal) return refusal;
  updateClub(draft, room, input);
  if (room.running && draft.room.clock !== room.clock) noteHeldClock(draft);
  dropLapsedModerator(draft);

  const isArrival = input.type === 'enter' || input.type === 'return';
  if (isArrival && !isAnyoneConnected(room)) resumeBots(draft);

  // The step that ends a match starts nothing, so that its summary is its last word.
  const isLobbyOpen = !room.running && !draft.room.running && !isDeserted(draft.room);
  if (isLobbyOpen) updateLobby(draft);
  if (!draft.room.running && !draft.room.countdown) unpauseIfPaused(draft);
  return draft;
}

function take(draft: RoomDraft, input: RoomInput): Refusal | undefined {
  if (input.type === 'enter') return enter(draft, input);
  if (input.type === 'bot') return moveBot(draft, input);
  if (input.type === 'wake') return wake(draft);
  if (input.type === 'abort') return abort(draft);
  if (input.type === 'nameFounder') return nameFounder(draft, input);
  if (input.type === 'disband') return disband(draft);

  const member = memberWithId(draft.room, input.type === 'command' ? input.by : input.id);
  if (!member) return NOT_IN_ROOM;
  switch (input.type) {
    case 'command':
      return runCommand(draft, member, input.command, input.supplied);
    case 'drop':
      return drop(draft, member);
    case 'return':
      return comeBack(draft, member);
    case 'expel':
      return expel(draft, member, null);
  }
}

export function runCommand(
  draft: RoomDraft,
  member: KnownMember,
  command: RoomCommand,
  supplied?: Supplied,
): Refusal | undefined {
  const { room } = draft;
  const isMeddling =
    command.type === 'removeBot' && room.running !== null && !mayCommand(room, member.id, 'kick');
  if (isMeddling || !mayCommand(room, member.id, command.type)) {
    return (
      refusalInClub(room, member, command) ??
      refuse('not-host', `Only the host, ${room.members[room.host]?.name}, can do that.`)
    );
  }
  const outranked = rankRefusal(room, member, command);
  if (outranked) return outranked;

  switch (command.type) {
    case 'choose':
    case 'write':
      return answer(draft, member, command);
    case 'say':
      return say(draft, member, command.text, command.audience);
    case 'whisper':
      return whisper(draft, member, command);
    case 'mute':
      return mute(draft, member, command);
    case 'queue':
      return joinQueue(draft, member);
    case 'sitOut':
      return sitOut(draft, member);
    case 'leave':
      return depart(draft, member);
    case 'note':
      return addNote(draft, member, command.text);
    case 'erase':
      return eraseNote(draft, member, command.number);
    case 'mark':
      return markPlayer(draft, member, command);
    case 'will':
      return writeWill(draft, member, command.text);
    case 'skip':
      return skipToEnd(draft, member);
    case 'moderate':
      return moderate(draft, member, command.on);
    case 'next':
      return nextPhase(draft, member);
    case 'setClocks':
      return setClocks(draft, member, command.on);
    case 'setClub':
    case 'changeMember':
    case 'mergeMember':
    case 'leaveClub':
    case 'endSeason':
      return runClubCommand(draft, member, command);
    case 'chooseGame':
      return chooseGame(draft, command.game);
    case 'set':
      return setOption(draft, command);
    case 'addBots':
      return addBots(draft, command.count);
    case 'removeBot':
      return removeBot(draft, command.name);
    case 'start':
      return startMatch(draft, command.game, supplied);
    case 'callOff':
      if (!room.running) return NO_MATCH_RUNNING;
      chargeHost(draft);
      return callOff(draft, room.running);
    case 'kick':
      return kick(draft, member, command.name);
    case 'handOver':
      return handOver(draft, command.name);
    case 'setPrivate':
      return setPrivate(draft, command.private);
    case 'pause':
      return pause(draft, member);
    case 'unpause':
      return unpause(draft, member);
    case 'addTime':
      return addTime(draft, member, command.seconds);
    case 'standIn':
      return standIn(draft, command.name);
    case 'planNight':
      return beginNight(
        draft,
        command.games.map((game) => ({ game })),
      );
    case 'beginNight':
      return beginNight(draft, command.entries);
    case 'repeatNight':
      return repeatNight(draft, command.name);
    case 'saveNight':
      return saveNight(draft, command);
    case 'forgetNight':
      return forgetNight(draft, command.name);
    case 'pickPacks':
      return pickPacks(draft, command);
    case 'addItem':
      return addItem(draft, member, command);
    case 'withdrawItem':
      return withdrawItem(draft, member, command.number);
    case 'withdrawItemsBy':
      return withdrawItemsBy(draft, command.name);
    case 'endNight':
      return endNight(draft);
  }
}
