import { allowedValues, isRefusal, optionText, refuse } from '@parlor/core';
import type { AnyGame, Refusal } from '@parlor/core';
import * as club from '@parlor/core/club';
import { findGame } from '@parlor/core/games';
import { membersOf, queueOf } from '@parlor/core/protocol';
import type { Facts, QueryOf, RoomListing, RoomView } from '@parlor/core/protocol';
import {
  describeBoard,
  describeDebrief,
  describeMember,
  describeNights,
  describePacks,
  describePlan,
  describeModerator,
  describeNotes,
  describeRating,
  settableOptions,
} from '@parlor/core/room';
import { counted } from '@parlor/core/text';
import type { TextQueryType } from '@parlor/core/text-commands';
import type { Session } from '../../hub/contract.ts';
import { jsonLine, type TbgpReply } from './lines.ts';

// The commands that change nothing. Where a program may want a list, the reply itself has it.

interface Asked {
  readonly parameters: string;
  readonly games: readonly AnyGame[];
}

type Reports = {
  readonly [Type in TextQueryType]: (facts: Facts[Type], query: QueryOf<Type>) => TbgpReply;
};

/** The wording of each query's answer. */
const REPORTS: Reports = {
  games: gameList,
  rooms: roomList,
  leaderboard: ratingList,
  record: ({ sections }) => ({ ok: true, notices: describeDebrief(sections) }),
  debrief: ({ sections }) => ({ ok: true, notices: describeDebrief(sections) }),
  export: ({ file }) => ({ ok: true, message: jsonLine(file) }),
  plan: (plan) => ({ ok: true, notices: describePlan(plan) }),
  nights: (nights) => ({
    ok: true,
    message: namesOf(nights.saved),
    notices: describeNights(nights),
  }),
  packs: (packs) => ({ ok: true, notices: describePacks(packs) }),
  recap: ({ lines }) => ({ ok: true, notices: lines }),
  clubs: (facts) => ({
    ok: true,
    message: namesOf(facts.clubs),
    notices: club.describeClubs(facts),
  }),
  members: (facts) => ({
    ok: true,
    message: namesOf(facts.members),
    notices: club.describeClubMembers(facts),
  }),
  history: (facts) => ({ ok: true, notices: club.describeHistory(facts) }),
  season: (facts) => ({ ok: true, notices: club.describeSeason(facts) }),
  career: (facts) => ({ ok: true, notices: club.describeCareer(facts) }),
  replay: ({ file }) => ({ ok: true, message: jsonLine(file) }),
  exportClub: ({ text, warning }, { what }) =>
    what === 'json'
      ? { ok: true, message: jsonLine(JSON.parse(text)), notices: warning ? [warning] : [] }
      : { ok: true, notices: text.trim().split('\r\n') },
  transfer: ({ code }) => ({ ok: true, message: code }),
};

export async function ask<Type extends TextQueryType>(
  session: Session,
  type: Type,
  query: QueryOf<Type>,
): Promise<TbgpReply> {
  const reply = await session.ask<Type>(query);
  return isRefusal(reply) ? reply : REPORTS[type](reply, query);
}

export function gameList({ games }: { readonly games: readonly Pick<AnyGame, 'id'>[] }): TbgpReply {
  return { ok: true, message: wordsFor(games) };
}

function roomList({ rooms }: Facts['rooms']): TbgpReply {
  const message = namesOf(rooms);
  const notices = message ? rooms.map(roomLine) : ['There are no rooms. JOIN makes one.'];
  return { ok: true, message, notices };
}

function roomLine({ name, game, people, bots, isPlaying }: RoomListing): string {
  const company = `${counted(people, 'person', 'people')}, ${counted(bots, 'bot')}`;
  const state = isPlaying ? 'playing' : 'in the lobby';
  return `${name}: ${game?.toUpperCase() ?? 'no game yet'}, ${company}, ${state}`;
}

export function who(view: RoomView): TbgpReply {
  const members = membersOf(view);
  const notices = members.map((member) => describeMember(member, view));
  return { ok: true, message: namesOf(members), notices };
}

export function look(view: RoomView, { games }: Asked): TbgpReply {
  const { match } = view;
  const lines = match && !match.isOver ? describeBoard(match, games) : lobbyLines(view);
  const pause = view.clock.pausedAt === null ? [] : ['The clocks are paused.'];
  const notices = [...lines, ...describeModerator(view), ...pause];
  return { ok: true, notices: notices.filter((line) => line.trim() !== '') };
}

export function notes(view: RoomView): TbgpReply {
  return { ok: true, notices: describeNotes(view) };
}

function lobbyLines(view: RoomView): string[] {
  const { name, members, host, invitation, game, results } = view;
  return [
    `Room: ${name}, hosted by ${members[host]?.name}`,
    invitation ? `Invitation code: ${invitation}` : '',
    game ? `Game: ${game.toUpperCase()}` : 'Game: none yet. LISTGAMES lists them.',
    `Lobby queue: ${namesOf(queueOf(view)) || 'empty'}`,
    results ? `Last match: ${results.headline}` : '',
  ];
}

export function rules(session: Session, asked: Asked): TbgpReply {
  const game = gameMeant(session, asked);
  return isRefusal(game) ? game : { ok: true, message: wordsFor([game]), notices: game.rules };
}

export function options(view: RoomView, { games }: Asked): TbgpReply {
  const specs = settableOptions(findGame(view.game ?? '', games));
  const notices = Object.entries(specs).map(([name, spec]) => {
    const value = optionText(view.options[name] ?? spec.default);
    return `${name} ${value}: ${spec.help} It takes ${allowedValues(spec)}.`;
  });
  return { ok: true, notices };
}

export async function leaderboard(session: Session, asked: Asked): Promise<TbgpReply> {
  const game = gameMeant(session, asked);
  if (isRefusal(game)) return game;
  return ask(session, 'leaderboard', { type: 'leaderboard', game: game.id });
}

function ratingList(
  { top, yours }: Facts['leaderboard'],
  query: QueryOf<'leaderboard'>,
): TbgpReply {
  const places = top.map(
    (rating, index) => `${index + 1}. ${rating.name}: ${describeRating(rating)}`,
  );
  const own = yours ? `Yours: ${describeRating(yours)}` : 'You have no rating yet.';
  return { ok: true, message: query.game.toUpperCase(), notices: [...places, own] };
}

/** The game that the line names, or else the room's. */
function gameMeant(session: Session, { parameters, games }: Asked): AnyGame | Refusal {
  const game = findGame(parameters || session.view?.game || '', games);
  return game ?? refuse('unknown-game', `Name one of the games: ${wordsFor(games)}`);
}

function wordsFor(games: readonly Pick<AnyGame, 'id'>[]): string {
  return games.map(({ id }) => id.toUpperCase()).join(' ');
}

function namesOf(named: readonly { readonly name: string }[]): string {
  return named.map(({ name }) => name).join(', ');
}
