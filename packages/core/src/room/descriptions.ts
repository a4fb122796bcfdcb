// A room in words, for the clients that have only lines of text.
import type { AnyGame, Section } from '../game.ts';
import type {
  GameListing,
  GameNight,
  KnownMember,
  MatchView,
  Rating,
  RoomView,
} from '../protocol/index.ts';
import { counted } from '../text/index.ts';
import { awardsOf, describeAward } from './night-descriptions.ts';

export function describeBoard(match: MatchView, games: readonly AnyGame[]): string[] {
  const game = games.find(({ id }) => id === match.game);
  if (!game) return [];

  const { phase, waiting } = game.banner(match.board);
  const board = game.describe(match.board).filter((line) => line !== phase && line !== waiting);
  return [`${game.title}: ${phase}`, ...board, waiting ?? ''].filter((line) => line.trim() !== '');
}

export function describeAudience({ heardBy }: RoomView): string {
  if (heardBy === null) return 'You cannot chat for now';
  if (heardBy === 'everyone') return 'Everyone hears your chat now';
  return `Your chat is private now: ${heardBy} only`;
}

/** A line if someone moderates, and otherwise none. */
export function describeModerator({ moderator, members }: RoomView): string[] {
  if (!moderator) return [];
  const clocks = moderator.hasClocks ? '' : ', with the clocks off';
  return [`${members[moderator.id]?.name} is moderating${clocks}`];
}

export function describeNotes({ notes, match }: RoomView): string[] {
  const lines = [
    ...(notes?.marks.map(({ seat, mark }) => `You marked ${match?.names[seat]}: ${mark}`) ?? []),
    ...(notes?.lines.map((line, index) => `Note ${index + 1}: ${line}`) ?? []),
  ];
  return lines.length > 0 ? lines : ['You have no notes on this match'];
}

export function describeMember(member: KnownMember, { host, muted, moderator }: RoomView): string {
  const facts = [
    member.id === host && 'host',
    member.id === moderator?.id && 'moderator',
    member.isBot && 'bot',
    member.place,
    member.isAway && 'away',
    muted.includes(member.id) && 'muted',
    counted(member.points, 'point'),
  ];
  return `${member.name}: ${facts.filter(Boolean).join(', ')}`;
}

export function describeRating({ rating, won, played }: Rating): string {
  return `${Math.round(rating)}, won ${won} of ${played}`;
}

export function describeDebrief(sections: readonly Section[]): string[] {
  return sections.flatMap(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`)]);
}

export interface NightPlace {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
}

/** The night's table, best first. Equal points share a rank. */
export function placesOf(night: GameNight): NightPlace[] {
  const sorted = Object.values(night.scores).sort((one, other) => other.points - one.points);
  let rank = 0;
  return sorted.map((score, place) => {
    if (score.points !== sorted[place - 1]?.points) rank = place + 1;
    return { rank, ...score };
  });
}

const RECAP_PLACES = 20;

/** The night in plain lines, to paste into a team chat. */
export function recapOf(
  roomName: string,
  night: GameNight,
  games: readonly GameListing[],
): string[] {
  const places = placesOf(night).slice(0, RECAP_PLACES);
  return [
    `Game night in ${roomName}: ${counted(night.played.length, 'game')}`,
    ...places.map(({ rank, name, points }) => `${rank}. ${name}, ${counted(points, 'point')}`),
    ...night.played.map(
      ({ game, headline }) => `${games.find(({ id }) => id === game)?.title ?? game}: ${headline}`,
    ),
    ...awardsOf(night).map(describeAward),
  ];
}
