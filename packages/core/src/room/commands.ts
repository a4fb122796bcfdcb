import type { KnownMember, RoomCommand } from '../protocol/index.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { answer } from './answers.ts';
import { addBots } from './arrivals.ts';
import { mute, say, whisper } from './chat.ts';
import { depart, handOver, kick, removeBot } from './departures.ts';
import type { Draft } from './draft.ts';
import { chargeHost } from './forfeits.ts';
import { setPrivate } from './invitation.ts';
import { startMatch } from './lobby.ts';
import { callOff } from './match-end.ts';
import { endNight, planNight } from './night.ts';
import { standIn } from './presence.ts';
import { joinQueue, sitOut } from './queue.ts';
import { addTime, pause, unpause } from './room-clock.ts';
import type { Supplied } from './room-step.ts';
import type { Room } from './room.ts';
import { chooseGame, setOption } from './settings.ts';

type CommandTypes = readonly RoomCommand['type'][];

const FOR_ANY_MEMBER: CommandTypes = [
  'write',
  'choose',
  'say',
  'whisper',
  'mute',
  'queue',
  'sitOut',
  'leave',
];
const FOR_ANY_IF_INFORMAL: CommandTypes = ['chooseGame', 'set', 'addBots', 'removeBot', 'start'];

/** Whether a member's standing in the room lets them give this command. */
export function mayCommand(
  room: Pick<Room, 'host' | 'isInformal'>,
  id: string,
  type: RoomCommand['type'],
): boolean {
  if (id === room.host || FOR_ANY_MEMBER.includes(type)) return true;
  return room.isInformal && FOR_ANY_IF_INFORMAL.includes(type);
}

export function obey(
  draft: Draft,
  member: KnownMember,
  command: RoomCommand,
  supplied?: Supplied,
): Refusal | undefined {
  const { room } = draft;
  const isMeddling =
    command.type === 'removeBot' && room.running !== null && member.id !== room.host;
  if (isMeddling || !mayCommand(room, member.id, command.type)) {
    return refuse('not-host', `Only the host, ${room.members[room.host]?.name}, can do that.`);
  }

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
      if (!room.running) return refuse('no-match', 'No match is running.');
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
      return planNight(draft, command.games);
    case 'endNight':
      return endNight(draft);
  }
}
