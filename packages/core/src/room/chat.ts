import type { AnyGame, Voice } from '../game.ts';
import { MAX_CHAT_LENGTH, MAX_MEMBERS } from '../limits.ts';
import { hasWidened, refuseWidened } from '../protocol/index.ts';
import type { CommandOf, KnownMember, PlayerId } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { parseText } from '../text/index.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf } from './look-ups.ts';
import { memberNamed, recipientsOf } from './members.ts';
import type { Recipients } from './room-step.ts';
import { seatOf, type Room } from './room.ts';
import { hearTalk } from './table-talk.ts';

const SPECTATOR: Voice = {
  to: { seats: [], spectators: true },
  channel: 'spectators',
  whispers: [],
};

/** How the running match limits this member's chat; null if it does not. */
export function voiceOf(
  room: Room,
  id: PlayerId,
  games: readonly AnyGame[],
): Voice | Refusal | null {
  if (!room.running || id === room.moderator?.id) return null;
  const seat = seatOf(room.running, id);
  if (seat === null) return SPECTATOR;
  return gameOf(room.running, games).voice?.(room.running.match.state, seat) ?? null;
}

/** A line without a channel is open chat, which an exported match includes. */
function channelOf(voice: Voice | null): string | undefined {
  if (!voice || voice.to === 'everyone') return undefined;
  return voice.channel ?? 'private';
}

/** Who would hear this voice: `everyone`, a channel, or null for nobody. */
export function heardBy(voice: Voice | Refusal | null): string | null {
  return isRefusal(voice) ? null : (channelOf(voice) ?? 'everyone');
}

/** A word for each hearer. It names the match, as a seat is someone else's in the next one. */
export function audienceOf({ running }: Room, voice: Voice | Refusal | null): string {
  if (isRefusal(voice)) return '';
  if (!running || !voice || voice.to === 'everyone') return 'everyone';
  const { seats, spectators } = voice.to;
  const hearers = spectators ? [...seats, 'all'] : seats;
  return hearers.map((hearer) => `${running.number}.${channelOf(voice)}.${hearer}`).join(' ');
}

export function isSecretVoice(voice: Voice | Refusal | null): boolean {
  return !isRefusal(voice) && voice?.isSecret === true;
}

function withoutMuters(room: Room, to: Recipients, speaker: PlayerId): Recipients {
  const muters = new Set(Object.keys(room.mutes).filter((id) => room.mutes[id]?.includes(speaker)));
  if (muters.size === 0) return to;
  return (to === 'everyone' ? Object.keys(room.members) : to).filter((id) => !muters.has(id));
}

/** A moderator hears every channel, as one who stands at the table would. */
function hearersOf(room: Room, voice: Voice | null): Recipients {
  if (!voice || !room.running || voice.to === 'everyone') return 'everyone';
  return recipientsOf(room, room.running, { ...voice.to, moderator: true });
}

export function say(
  draft: RoomDraft,
  speaker: KnownMember,
  words: string,
  writtenFor = 'everyone',
): Refusal | undefined {
  const { room } = draft;
  const text = parseText(words, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  const voice = voiceOf(room, speaker.id, draft.games);
  if (isRefusal(voice)) return voice;
  const channel = channelOf(voice);
  // A client that has only `heardBy` names the channel.
  if (writtenFor !== channel && hasWidened(writtenFor, audienceOf(room, voice))) {
    return refuseWidened(channel ?? 'everyone');
  }

  const hearers = hearersOf(room, voice);
  draft.send(withoutMuters(room, hearers, speaker.id), {
    kind: 'chat',
    from: speaker.name,
    text,
    ...(channel && { channel, ...(isSecretVoice(voice) ? { isSecret: true } : { code: 'aside' }) }),
  });
  hearTalk(draft);
  return undefined;
}

function mayWhisper(room: Room, voice: Voice | null, listener: PlayerId): boolean {
  const seat = seatOf(room.running, listener);
  if (voice === SPECTATOR) return seat === null;
  if (seat === null) return room.running === null;
  return voice?.whispers.includes(seat) ?? true;
}

function whisperFault(
  { room, games }: RoomDraft,
  speaker: KnownMember,
  listener: KnownMember,
): Refusal | undefined {
  if ([speaker.id, listener.id].some((id) => id === room.moderator?.id)) return undefined;
  const voice = voiceOf(room, speaker.id, games);
  if (isRefusal(voice)) return voice;
  if (mayWhisper(room, voice, listener.id)) return undefined;
  return refuse(
    'no-whisper',
    `This match's rules do not let you whisper to ${listener.name} just now.`,
  );
}

export function whisper(
  draft: RoomDraft,
  speaker: KnownMember,
  command: CommandOf<'whisper'>,
): Refusal | undefined {
  const { room } = draft;
  const listener = memberNamed(room, command.to);
  if (isRefusal(listener)) return listener;
  if (listener.id === speaker.id) return refuse('self', 'Whisper to someone else.');
  const text = parseText(command.text, MAX_CHAT_LENGTH);
  if (isRefusal(text)) return text;
  const refusal = whisperFault(draft, speaker, listener);
  if (refusal) return refusal;

  const to = withoutMuters(room, [speaker.id, listener.id], speaker.id);
  draft.send(to, { kind: 'whisper', from: speaker.name, to: listener.name, text });
  return undefined;
}

/** The muted player is not told. What a game makes everyone hear, such as a statement, still arrives. */
export function mute(
  draft: RoomDraft,
  member: KnownMember,
  command: CommandOf<'mute'>,
): Refusal | undefined {
  const { mutes } = draft.room;
  const target = memberNamed(draft.room, command.name);
  if (isRefusal(target)) return target;
  if (target.id === member.id) return refuse('self', 'You cannot mute yourself.');

  const others = (mutes[member.id] ?? []).filter((id) => id !== target.id);
  const muted = command.muted ? [...others, target.id].slice(-MAX_MEMBERS) : others;
  draft.change({ mutes: { ...mutes, [member.id]: muted } }, [member.id]);
  draft.tell(
    member.id,
    command.muted ? `You muted ${target.name}` : `You can hear ${target.name} again`,
  );
  return undefined;
}
