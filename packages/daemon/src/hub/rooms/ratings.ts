import type { AnyGame, Outcome, Seat } from '@parlor/core';
import {
  gameOf,
  humanSeatsOf,
  type AddressedLine,
  type RoomMatch,
  type RoomStep,
} from '@parlor/core/room';
import { ordinal, rate, rating } from 'openskill';
import { ratingId, RATINGS, type RatingRecord } from '../transactions/records.ts';
import type { Transaction } from '../transactions/transaction.ts';

type Skill = Pick<RatingRecord, 'mu' | 'sigma'>;
type Tally = Skill & Pick<RatingRecord, 'played' | 'won'>;

/** What a match makes of one person's rating. */
interface Verdict {
  readonly seat: Seat;
  readonly skill: Skill;
  readonly won: boolean;
}

const NEWCOMER: Tally = { ...rating(), played: 0, won: 0 };

/** openskill's cautious estimate, on a scale where a newcomer has 1000. */
function shown(skill: Skill): number {
  return Math.round(1000 + 20 * ordinal(skill));
}

/** Teammates tie. When everyone ties, the match says nothing about who is better. */
function skillsAfter(skills: readonly Skill[], ranks: readonly number[]): readonly Skill[] {
  if (new Set(ranks).size === 1) return skills;
  return rate(
    skills.map((skill) => [skill]),
    { rank: [...ranks] },
  ).flat();
}

/** A stand-in can lose for a player, or dropping would dodge a loss, but it cannot win for them. */
function byStandings(
  { helpedSeats = [] }: RoomMatch,
  { standings }: Outcome,
  tallies: ReadonlyMap<Seat, Tally>,
): Verdict[] {
  const entrants = standings.flatMap((standing) => {
    const before = tallies.get(standing.seat);
    return before ? [{ before, ...standing }] : [];
  });
  const skills = skillsAfter(
    entrants.map(({ before }) => before),
    entrants.map(({ rank }) => rank),
  );
  return entrants.flatMap(({ seat, won, before }, index) => {
    const skill = skills[index] ?? before;
    const isUnearned = helpedSeats.includes(seat) && (won || shown(skill) > shown(before));
    return isUnearned ? [] : [{ seat, skill, won }];
  });
}

/** Each who forfeited comes last behind those who did not, and they gain nothing by it. */
function byForfeits({ forfeits = [] }: RoomMatch, tallies: ReadonlyMap<Seat, Tally>): Verdict[] {
  const others = [...tallies]
    .filter(([seat]) => !forfeits.includes(seat))
    .map(([, tally]) => tally);
  const losers = [...tallies].filter(([seat]) => forfeits.includes(seat));
  const skills = skillsAfter(
    [...losers.map(([, tally]) => tally), ...others],
    [...losers.map(() => 2), ...others.map(() => 1)],
  );
  return losers.map(([seat, before], index) => ({
    seat,
    skill: skills[index] ?? before,
    won: false,
  }));
}

/**
 * If the step ends a match, rates its humans against each other, in the same commit and so exactly
 * once. Resolves to a line for each whose rating it changes.
 */
export async function rateMatch(
  transaction: Transaction,
  { ended, calledOff }: RoomStep,
  games: readonly AnyGame[],
): Promise<AddressedLine[]> {
  const roomMatch = ended?.sitting ?? calledOff;
  const humans = roomMatch ? humanSeatsOf(roomMatch) : [];
  const outcome = roomMatch?.isRated ? ended?.outcome : undefined;
  if (!roomMatch || humans.length < 2 || !(outcome ?? roomMatch.forfeits)) return [];

  const { id: game, title } = gameOf(roomMatch, games);
  const idOf = (seat: Seat): string => ratingId(game, roomMatch.players[seat] ?? '');
  const tallies = new Map(
    await Promise.all(
      humans.map(async (seat): Promise<[Seat, Tally]> => [
        seat,
        (await transaction.get(RATINGS, idOf(seat))) ?? NEWCOMER,
      ]),
    ),
  );
  const verdicts = outcome
    ? byStandings(roomMatch, outcome, tallies)
    : byForfeits(roomMatch, tallies);

  return verdicts.map(({ seat, skill: { mu, sigma }, won }) => {
    const before = tallies.get(seat) ?? NEWCOMER;
    const after = shown({ mu, sigma });
    transaction.put(RATINGS, idOf(seat), {
      game,
      name: roomMatch.opening.names[seat] ?? '',
      mu,
      sigma,
      rating: after,
      played: before.played + 1,
      won: before.won + Number(won),
    });

    const change = after - shown(before);
    const text = `Your ${title} rating: ${after} (${change < 0 ? '' : '+'}${change})`;
    return {
      to: [roomMatch.players[seat] ?? ''],
      line: { text: outcome ? text : `${text}, for forfeiting the match` },
    };
  });
}
