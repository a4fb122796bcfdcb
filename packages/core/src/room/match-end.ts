import type { Json } from '../json/index.ts';
import type { GameNight, Results } from '../protocol/index.ts';
import { RulesFault } from '../rules-fault.ts';
import type { Outcome, Standing } from '../standings.ts';
import type { RoomDraft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { playersIn } from './members.ts';
import { scoreNight } from './night.ts';
import { startsByItself, waitsForAnswers } from './queue.ts';
import { unpauseIfPaused } from './room-clock.ts';
import type { RoomMatch } from './room.ts';

/** For each standing, how many others it beat. */
export function playersBeaten(standings: readonly Standing[]): number[] {
  const lastPlaceOf = new Map(standings.map(({ rank }, place) => [rank, place]));
  return standings.map(({ rank }) => standings.length - 1 - (lastPlaceOf.get(rank) ?? 0));
}

export function finishMatch(draft: RoomDraft, roomMatch: RoomMatch, outcome: Outcome): void {
  const { names } = roomMatch.opening;
  if (outcome.standings.length !== names.length) {
    throw new RulesFault(roomMatch.game, 'the standings must hold every seat once');
  }
  const results: Results = {
    number: roomMatch.number,
    game: roomMatch.game,
    headline: outcome.headline,
    isVoid: false,
    standings: outcome.standings.map(({ seat, rank, score, won }) => ({
      name: names[seat] ?? '',
      rank,
      score,
      won,
    })),
  };

  const earned: GameNight['scores'] = {};
  const beaten = playersBeaten(outcome.standings);
  outcome.standings.forEach(({ seat }, place) => {
    earned[roomMatch.players[seat] ?? ''] = { name: names[seat] ?? '', points: beaten[place] ?? 0 };
  });
  const points = Object.values(earned).map((score) => score.points);
  draft.changeMembers(Object.keys(earned), (member, index) => ({
    points: member.points + (points[index] ?? 0),
  }));

  draft.change({ finished: { ...roomMatch, thoughts: [], standIns: [] } });
  draft.ended = { sitting: roomMatch, outcome };
  clearTable(
    draft,
    roomMatch,
    results,
    gameOf(roomMatch, draft.games).secrets(roomMatch.match.state),
  );
  scoreNight(draft, roomMatch, results, earned);
}

/** Ends a match so that it counts for nothing. This runs none of that game's rules. */
export function voidMatch(
  draft: RoomDraft,
  roomMatch: RoomMatch,
  headline: string,
  secrets: Json,
): void {
  const standings = roomMatch.opening.names.map((name) => ({
    name,
    rank: 1,
    score: 'void',
    won: false,
  }));
  const { number, game } = roomMatch;
  draft.announce(headline, 'bad');
  draft.change({ finished: null });
  clearTable(draft, roomMatch, { number, game, headline, isVoid: true, standings }, secrets);
}

export function callOff(draft: RoomDraft, roomMatch: RoomMatch): undefined {
  draft.calledOff = draft.room.running;
  const secrets = gameOf(roomMatch, draft.games).secrets(roomMatch.match.state);
  voidMatch(draft, roomMatch, 'The match was called off', secrets);
}

function clearTable(draft: RoomDraft, roomMatch: RoomMatch, results: Results, secrets: Json): void {
  const { headline, standings } = results;
  const { seed } = roomMatch.opening;
  draft.announce(`Deal seed: ${seed}`, 'detail', 'seed');
  draft.send('everyone', {
    kind: 'summary',
    text: standings.map(({ name, score }) => `${name}: ${score}`).join(', '),
  });
  draft.events.push({
    action: 'Match ended',
    game: roomMatch.game,
    match: roomMatch.number,
    result: { headline, standings, seed, secrets },
  });

  unpauseIfPaused(draft);
  const wait = waitsForAnswers(draft.room, draft.games)
    ? roomOption(draft.room, 'againSeconds')
    : 0;
  const asksAgain = startsByItself(draft.room, draft.games);
  draft.change({
    running: null,
    results,
    ready: 0,
    breakUntil: draft.roomTime + wait * 1000,
  });
  draft.place(
    playersIn(roomMatch, [...roomMatch.players.keys()]),
    asksAgain ? 'deciding' : 'queued',
  );
}
