/** What one chaos run does. */
export interface Plan {
  /** Decides the faults and the players' pace. Timing still differs from run to run. */
  readonly seed: number;
  readonly kills: number;
  /** One daemon uses SQLite; several share a PostgreSQL server. */
  readonly nodes: number;
  /** Crashes of PostgreSQL, each followed by a start. */
  readonly restarts: number;
  /** Crashes of PostgreSQL, each followed by the promotion of a synchronous standby. */
  readonly promotions: number;
  readonly tables: readonly TablePlan[];
  /** Runs a daemon that replies before it commits, which the run must catch. */
  readonly isHasty: boolean;
}

export interface TablePlan {
  readonly game: string;
  readonly players: number;
  /** What its founder sends over TBGP, before the others join. */
  readonly orders: readonly string[];
  /** Its players hardly pause, so that its steps are built on others that are not yet on disk. */
  readonly isBusy?: boolean;
}

export const TABLES: readonly TablePlan[] = [
  { game: 'mafia', players: 5, orders: ['BOT'] },
  { game: 'codebreaker', players: 3, orders: ['CLUB on'] },
  { game: 'bluffer', players: 3, orders: ['BOT', 'CLUB on'] },
  { game: 'pawns', players: 2, orders: ['CLUB on'] },
  { game: 'bingo', players: 6, orders: ['GAME bingo', 'SET drawSeconds 2', 'BOT'], isBusy: true },
  { game: 'pawncup', players: 3, orders: ['GAME pawncup', 'SET rounds 2'] },
  { game: 'expedition', players: 4, orders: ['BOT'] },
  { game: 'punchline', players: 6, orders: ['CLUB on'], isBusy: true },
  { game: 'dice', players: 2, orders: ['BOT'] },
];

export const USUAL_PLAN: Plan = {
  seed: 1,
  kills: 20,
  nodes: 1,
  restarts: 0,
  promotions: 0,
  tables: TABLES,
  isHasty: false,
};

/** Fast enough that deadlines and bots' moves race with the players' own. */
export const SPEED = 20;
