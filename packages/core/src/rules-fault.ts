/** A game from outside threw, or returned what its contract does not allow. Its match is void. */
export class RulesFault extends Error {
  readonly game: string;

  constructor(game: string, problem: string, cause?: unknown) {
    super(`${game}: ${problem}`, { cause });
    this.game = game;
  }
}
