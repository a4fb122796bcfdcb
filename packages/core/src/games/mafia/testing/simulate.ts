import type { BotLevel } from '../../../game.ts';
import { autoplay } from '../../../match/index.ts';
import { quickRng } from '../../../random/index.ts';
import { TestTable } from '../../../testing/table.ts';
import { mafia } from '../index.ts';
import type { Options } from '../options.ts';
import { isMafia, type Side } from '../roles/index.ts';
import { playerAt } from '../state.ts';

export interface Series {
  readonly players: number;
  readonly matches: number;
  readonly options?: Partial<Options>;
  /** A jester plays at the town's level. */
  readonly town: BotLevel;
  readonly mafia: BotLevel;
}

/** The share of seeded matches that each side wins, through the real rules. */
export function winRates(series: Series): Record<Side | 'draw', number> {
  const wins = { town: 0, mafia: 0, jester: 0, draw: 0 };
  for (let seed = 0; seed < series.matches; seed++) wins[winnerOfMatch(series, seed)]++;

  const share = (count: number): number => count / series.matches;
  return {
    town: share(wins.town),
    mafia: share(wins.mafia),
    jester: share(wins.jester),
    draw: share(wins.draw),
  };
}

function winnerOfMatch(series: Series, seed: number): Side | 'draw' {
  const { players, options } = series;
  const table = new TestTable(mafia, { players, options, seed });
  const moves = autoplay(
    mafia,
    { match: table.match, at: table.now },
    {
      seats: players,
      levelOf: (seat) => (isMafia(playerAt(table.state, seat).role) ? series.mafia : series.town),
      rng: quickRng(seed),
    },
  );

  for (const { step } of moves) table.match = step.match;
  const { phase } = table.state;
  return (phase.kind === 'over' && phase.winner) || 'draw';
}
