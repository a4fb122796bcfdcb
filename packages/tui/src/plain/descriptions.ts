// The room and what is in it, in words.
import { findListed, titleOf, type Connection, type ListedGame } from '@parlor/client';
import { allowedValues, optionText, withDefaults } from '@parlor/core';
import {
  membersOf,
  roomTime,
  type Facts,
  type Line,
  type SceneMatch,
  type Rating,
  type RoomListing,
  type SceneView,
} from '@parlor/core/protocol';
import {
  describeAudience,
  describeMember,
  describeModerator,
  describeRating,
} from '@parlor/core/room/descriptions';
import { settableOptions } from '@parlor/core/room/room-options';
import { counted } from '@parlor/core/text';

export function describeLine({ kind, text, from, to, channel }: Line): string {
  switch (kind) {
    case 'chat':
      return `<${from}>${channel ? ` (${channel})` : ''} ${text}`;
    case 'whisper':
      return `<${from}> (whisper to ${to}) ${text}`;
    case 'summary':
      return `Summary: ${text}`;
    case undefined:
      return text;
  }
}

export function describeRoom(room: SceneView, games: readonly ListedGame[]): string[] {
  const game = room.game === null ? 'none yet' : titleOf(games, room.game);
  const people = counted(Object.keys(room.members).length, 'member');
  const host = room.members[room.host]?.name ?? 'nobody';
  const invitation = room.invitation ? [`Its invitation code is ${room.invitation}`] : [];
  return [
    `You are in the room ${room.name}: ${people}. Host: ${host}. Game: ${game}.`,
    ...describeModerator(room),
    ...invitation,
  ];
}

/** The running match, or else the last one, in the game's own words, which the daemon is asked for. */
export async function describeMatch(
  room: SceneView,
  connection: Pick<Connection, 'ask' | 'now'>,
): Promise<string[]> {
  const { match } = room;
  if (!match) return [];

  const reply = await connection.ask<'describe'>({ type: 'describe' });
  const board = reply.ok ? [...reply.lines] : [match.banner.phase];
  if (match.isOver) return board;

  const audience = room.heardBy === 'everyone' ? [] : [describeAudience(room)];
  return [...board, ...audience, ...describeClock(match, room.clock, connection.now())];
}

function describeClock(match: SceneMatch, clock: SceneView['clock'], now: number): string[] {
  if (clock.pausedAt !== null) return ['The clocks are paused.'];

  const { timer } = match.banner;
  if (!timer) return [];

  const seconds = Math.max(0, Math.ceil((timer.endsAt - roomTime(clock, now)) / 1000));
  return [`On the clock: ${counted(seconds, 'second')}`];
}

export function describeMembers(room: SceneView): string[] {
  return membersOf(room).map((member) => describeMember(member, room));
}

export function describeOptions(room: SceneView, games: readonly ListedGame[]): string[] {
  const specs = settableOptions(findListed(games, room.game));
  const values = withDefaults(specs, room.options);
  return Object.entries(specs).map(([name, spec]) => {
    const value = optionText(values[name] ?? spec.default);
    return `${name} is ${value} (${allowedValues(spec)}). ${spec.help}`;
  });
}

export function describeListings({ rooms }: Facts['rooms']): string[] {
  const describe = ({ name, game, people, isPlaying }: RoomListing): string =>
    `${name}: ${game ?? 'no game'}, ${counted(people, 'person', 'people')}` +
    (isPlaying ? ', playing' : '');
  return rooms.length > 0 ? rooms.map(describe) : ['No room is open. /join NAME opens one.'];
}

export function describeLeaderboard({ top, yours }: Facts['leaderboard']): string[] {
  const describe = (rating: Rating): string => `${rating.name}: ${describeRating(rating)}`;
  if (top.length === 0) return ['Nobody has a rating yet.'];

  const places = top.map((rating, index) => `${index + 1}. ${describe(rating)}`);
  return yours ? [...places, `Yours: ${describe(yours)}`] : places;
}

export function describeGames({ games }: Facts['games']): string[] {
  return games.map(({ id, title, blurb }) => `${id}: ${title}. ${blurb}`);
}
