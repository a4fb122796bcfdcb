import type { Json } from '../json/index.ts';
import type { Night, Results } from '../protocol/index.ts';
import type { Outcome, Standing } from '../standings.ts';
import { playersIn } from './audience.ts';
import type { Draft } from './draft.ts';
import { gameOf, roomOption } from './look-ups.ts';
import { scoreNight } from './night.ts';
import { startsByItself, waitsForAnswers } from './queue.ts';
import type { Sitting } from './room.ts';
import { unpauseIfPaused } from './room-clock.ts';

/** For each standing, how many others it beat. */
function playersBeaten(standings: readonly Standing[]): number[] {
  const lastPlaceOf = new Map(standings.map(({ rank }, place) => [rank, place]));
  return standings.map(({ rank }) => standings.length - 1 - (lastPlaceOf.get(rank) ?? 0));
}

export function finishMatch(draft: Draft, sitting: Sitting, outcome: Outcome): void {
  const { names } = sitting.opening;
  const results: Results = {
    number: sitting.number,
    game: sitting.game,
    headline: outcome.headline,
    isVoid: false,
    standings: outcome.standings.map(({ seat, rank, score, won }) => ({
      name: names[seat] ?? '',
      rank,
      score,
      won,
    })),
  };

  const earned: Night['scores'] = {};
  const beaten = playersBeaten(outcome.standings);
  outcome.standings.forEach(({ seat }, place) => {
    earned[sitting.players[seat] ?? ''] = { name: names[seat] ?? '', points: beaten[place] ?? 0 };
  });
  const points = Object.values(earned).map((score) => score.points);
  draft.changeMembers(Object.keys(earned), (member, index) => ({
    points: member.points + (points[index] ?? 0),
  }));

  draft.change({ finished: { ...sitting, thoughts: [], standIns: [] } });
  draft.ended = { sitting, outcome };
  clearTable(draft, sitting, results, gameOf(sitting, draft.games).secrets(sitting.match.state));
  scoreNight(draft, results, earned);
}

/** Ends a match so that it counts for nothing. This runs none of that game's rules. */
export function voidMatch(draft: Draft, sitting: Sitting, headline: string, secrets: Json): void {
  const standings = sitting.opening.names.map((name) => ({
    name,
    rank: 1,
    score: 'void',
    won: false,
  }));
  const { number, game } = sitting;
  draft.announce(headline, 'bad');
  draft.change({ finished: null });
  clearTable(draft, sitting, { number, game, headline, isVoid: true, standings }, secrets);
}

export function callOff(draft: Draft, sitting: Sitting): undefined {
  draft.calledOff = draft.room.running;
  const secrets = gameOf(sitting, draft.games).secrets(sitting.match.state);
  voidMatch(draft, sitting, 'The match was called off', secrets);
}

function clearTable(draft: Draft, sitting: Sitting, results: Results, secrets: Json): void {
  const { headline, standings } = results;
  const { seed } = sitting.opening;
  draft.announce(`Deal seed: ${seed}`, 'detail', 'seed');
  draft.send('everyone', {
    kind: 'summary',
    text: standings.map(({ name, score }) => `${name}: ${score}`).join(', '),
  });
  draft.events.push({
    action: 'Match ended',
    game: sitting.game,
    match: sitting.number,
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
  draft.place(playersIn(sitting, [...sitting.players.keys()]), asksAgain ? 'deciding' : 'queued');
}
