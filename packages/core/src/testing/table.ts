import type { AnyGame, Game } from '../game.ts';
import {
  deadlineOf,
  openMatch,
  outcomeOf,
  playMove,
  type Match,
  type MatchStep,
} from '../match/index.ts';
import { withDefaults, type OptionValues } from '../options.ts';
import { interpret, type Answer, type Prompt } from '../prompt.ts';
import { hashOf } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Outcome } from '../standings.ts';
import { isAmong, type Input, type Notice, type Seat } from '../step.ts';
import type { AnyStock } from '../supply.ts';

const NAMES = 'ann bob cy dee eve fay gus hal ivy jo kit lee'.split(' ');

export function testNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => NAMES[seat] ?? `player${seat}`);
}

export interface TestTableSetup<Options, Supply> {
  /** Their names, or how many. */
  readonly players: number | readonly string[];
  readonly options?: Partial<Options>;
  readonly supply?: Supply;
  readonly seed?: number;
}

/** One match for a test to play by hand, through the real match runner. */
export class TestTable<State, Action, View, Options, Supply> {
  readonly names: readonly string[];
  readonly notices: Notice[] = [];
  now = 0;
  match: Match;
  readonly #game: Game<State, Action, View, Options, Supply, AnyStock>;
  readonly #anyGame: AnyGame;

  constructor(
    game: Game<State, Action, View, Options, Supply, AnyStock>,
    roomMatch: TestTableSetup<Options, Supply>,
  ) {
    const { players, options, supply = null, seed = 1 } = roomMatch;
    this.#game = game;
    this.#anyGame = game as unknown as AnyGame;
    this.names = typeof players === 'number' ? testNames(players) : players;

    const step = openMatch(this.#anyGame, {
      names: this.names,
      options: withDefaults(this.#anyGame.options, options as OptionValues | undefined),
      supply,
      seed: hashOf(String(seed)),
      at: this.now,
    });
    if (isRefusal(step)) throw new Error(step.message);
    this.match = step.match;
    this.notices.push(...step.notices);
  }

  get state(): State {
    return this.match.state as State;
  }

  /** Rigs the match. */
  set state(state: State) {
    this.match = { ...this.match, state };
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.#anyGame, this.match);
  }

  view(seat: Seat | null): View {
    return this.#game.view(this.state, seat);
  }

  prompt(seat: Seat): Prompt<Action> | null {
    return this.#game.prompt(this.view(seat));
  }

  /** The text of every notice that a seat, or a spectator, has had. */
  heard(seat: Seat | null): string[] {
    return this.notices.filter(({ to }) => isAmong(to, seat)).map(({ text }) => text);
  }

  act(seat: Seat, action: Action): MatchStep | Refusal {
    return this.#play({ type: 'act', seat, action });
  }

  /** Picks the choice with this label from the seat's prompt. */
  choose(seat: Seat, label: string): MatchStep | Refusal {
    const choice = this.prompt(seat)?.choices.find((offered) => offered.label === label);
    return this.#answer(seat, { choice: choice?.key ?? '' });
  }

  write(seat: Seat, text: string): MatchStep | Refusal {
    return this.#answer(seat, { text });
  }

  leave(seat: Seat): MatchStep | Refusal {
    return this.#play({ type: 'leave', seat });
  }

  /** Moves the clock to the deadline, and lets it pass. */
  timeOut(): MatchStep | Refusal {
    this.now = deadlineOf(this.#anyGame, this.match) ?? this.now;
    return this.#play({ type: 'timeout' });
  }

  #answer(seat: Seat, answer: Answer): MatchStep | Refusal {
    const prompt = this.prompt(seat);
    if (!prompt) return refuse('no-prompt', 'Nothing is asked of this seat.');
    const meaning = interpret(prompt, answer);
    if (isRefusal(meaning)) return meaning;
    return 'action' in meaning ? this.act(seat, meaning.action) : this.leave(seat);
  }

  #play(input: Input<Action>): MatchStep | Refusal {
    const step = playMove(this.#anyGame, this.match, { at: this.now, input });
    if (isRefusal(step)) return step;
    this.match = step.match;
    this.notices.push(...step.notices);
    return step;
  }
}

// Names that a release exported. They stay for the programs that use them.
export type { TestTableSetup as Sitting };
