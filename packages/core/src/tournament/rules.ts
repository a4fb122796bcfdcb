import {
  announce,
  counted,
  followedBy,
  isAmong,
  isRefusal,
  listed,
  ranked,
  refuse,
} from '../sdk/index.ts';
import type { Context, Deal, Input, Notice, Outcome, Refusal, Seat, Step } from '../sdk/index.ts';
import { pairingOf } from './pairing.ts';
import { placesOf, roundsFor, signed } from './state.ts';
import type { Board, Duel, Place, Result, TournamentAction, TournamentOptions } from './state.ts';
import type { TournamentState, TournamentView } from './state.ts';

export function scoreText({ wins, margin }: Place): string {
  return `${counted(wins, 'win')} (${signed(margin)})`;
}

/** Runs boards of one duel side by side, round after round. */
export class TournamentRules<S, Action, View, Options> {
  readonly #duel: Duel<S, Action, View, Options>;

  constructor(duel: Duel<S, Action, View, Options>) {
    this.#duel = duel;
  }

  setup(
    { names, options }: Deal<Options & TournamentOptions, null>,
    context: Context,
  ): Step<TournamentState<S, Options>> | Refusal {
    const rounds = roundsFor(options, names.length);
    const state = {
      names,
      options,
      round: 0,
      rounds,
      results: [],
      left: [],
      boards: [],
      watching: [],
    };
    return this.#newRound({ ...state, phase: { kind: 'playing' } }, context);
  }

  apply(
    state: TournamentState<S, Options>,
    input: Input<TournamentAction<Action>>,
    context: Context,
  ): Step<TournamentState<S, Options>> | Refusal {
    if (input.type === 'timeout') {
      return state.phase.kind === 'break'
        ? this.#newRound(state, context)
        : this.#timeOut(state, context);
    }

    const { seat } = input;
    const board = this.boardOf(state, seat);
    const inner = state.boards[board]?.seats.indexOf(seat) ?? -1;
    if (input.type === 'leave') {
      const next = { ...state, left: [...state.left, seat] };
      if (board !== -1) return this.#play(next, board, { type: 'leave', seat: inner }, context);
      const step = { state: next, notices: [], events: [] };
      return next.left.length < next.names.length - 1 ? step : this.#ended(next);
    }

    const { action } = input;
    if (action.type === 'play') {
      if (board === -1) return refuse('not-playing', 'You are waiting for the next round.');
      return this.#play(state, board, { type: 'act', seat: inner, action: action.action }, context);
    }
    if (!state.boards[action.board]) return refuse('no-board', 'There is no such board.');
    const watching = state.watching.with(seat, action.board);
    return { state: { ...state, watching }, notices: [], events: [], touched: [seat] };
  }

  status(state: TournamentState<S, Options>): { deadline: number } | Outcome {
    const { phase, boards, names } = state;
    if (phase.kind === 'break') return { deadline: phase.endsAt };
    if (phase.kind === 'playing')
      return { deadline: Math.min(...boards.map((one) => this.#deadline(one))) };

    const places = placesOf(state);
    const standings = ranked(
      places.map((place) => ({
        seat: place.seat,
        merit: place.merit,
        value: place.wins,
        score: scoreText(place),
        won: place.merit === places[0]?.merit,
      })),
    );
    const winners = standings.filter(({ won }) => won).map(({ seat }) => names[seat] ?? '');
    return { headline: `${listed(winners)} ${winners.length > 1 ? 'win' : 'wins'}`, standings };
  }

  view(state: TournamentState<S, Options>, seat: Seat | null): TournamentView<View> {
    const { names, round, rounds, results, left, phase, boards } = state;
    const index = this.#shownTo(state, seat);
    const board = boards[index];
    if (!board) throw new Error('A tournament always has a board.');

    const inner = seat === null ? -1 : board.seats.indexOf(seat);
    return {
      names,
      round,
      rounds,
      results,
      left,
      phase,
      seat,
      pairs: boards.map(({ seats }) => seats),
      board: index,
      isPlaying: seat !== null && phase.kind === 'playing' && this.boardOf(state, seat) !== -1,
      duel: this.#duel.view(board.state, inner === -1 ? null : inner),
    };
  }

  /** The board at which this seat is still playing, or -1. */
  boardOf({ boards }: TournamentState<S, Options>, seat: Seat): number {
    return boards.findIndex((board) => board.seats.includes(seat) && this.#isLive(board));
  }

  #deadline({ state }: Board<S>): number {
    const status = this.#duel.status(state);
    return 'deadline' in status ? status.deadline : Infinity;
  }

  #isLive(board: Board<S>): boolean {
    return 'deadline' in this.#duel.status(board.state);
  }

  /** A viewer's own board, else the one that they asked for, else the highest still in play. */
  #shownTo(state: TournamentState<S, Options>, seat: Seat | null): number {
    const own = seat === null ? -1 : this.boardOf(state, seat);
    if (own !== -1) return own;
    const highest = state.boards.findIndex((board) => this.#isLive(board));
    return state.watching[seat ?? -1] ?? Math.max(0, highest);
  }

  #newRound(
    before: TournamentState<S, Options>,
    context: Context,
  ): Step<TournamentState<S, Options>> | Refusal {
    const { names, options, left } = before;
    const round = before.round + 1;
    const table = placesOf(before).map(({ seat }) => seat);
    const order = (round === 1 ? context.rng.shuffle(table) : table).filter(
      (seat) => !left.includes(seat),
    );
    const { pairs, bye } = pairingOf(order, before.results);

    const openings: Step<S>[] = [];
    for (const pair of pairs) {
      const deal = { names: pair.map((seat) => names[seat] ?? ''), options, supply: null };
      const opening = this.#duel.setup(deal, context);
      if (isRefusal(opening)) return opening;
      openings.push(opening);
    }

    const byes = bye === null ? [] : [{ round, seat: bye, rival: null, won: true, margin: 0 }];
    const state: TournamentState<S, Options> = {
      ...before,
      round,
      phase: { kind: 'playing' },
      boards: openings.map((opening, index) => ({
        seats: pairs[index] ?? [],
        state: opening.state,
      })),
      results: [...before.results, ...byes],
      watching: names.map(() => null),
    };
    const meetings = pairs.map((pair) => pair.map((seat) => names[seat]).join(' v '));
    const notices = [
      announce(`Round ${round} of ${state.rounds}`, 'heading'),
      announce(meetings.join(', ')),
      ...byes.map(({ seat }) => announce(`${names[seat]} has a bye, which counts as a win`)),
      ...openings.flatMap((opening, index) => this.#addressed(state, index, opening.notices)),
    ];
    return { state, notices, events: [{ action: 'Round started', seat: null }] };
  }

  #timeOut(
    state: TournamentState<S, Options>,
    context: Context,
  ): Step<TournamentState<S, Options>> | Refusal {
    let step: Step<TournamentState<S, Options>> = { state, notices: [], events: [] };
    for (const [index, board] of state.boards.entries()) {
      if (this.#deadline(board) > context.now) continue;
      const next = this.#play(step.state, index, { type: 'timeout' }, context);
      if (isRefusal(next)) return next;
      step = followedBy(step, next);
    }
    return step;
  }

  #play(
    before: TournamentState<S, Options>,
    index: number,
    input: Input<Action>,
    context: Context,
  ): Step<TournamentState<S, Options>> | Refusal {
    const board = before.boards[index];
    if (!board) return refuse('no-board', 'There is no such board.');
    const step = this.#duel.apply(board.state, input, context);
    if (isRefusal(step)) return step;

    const state = { ...before, boards: before.boards.with(index, { ...board, state: step.state }) };
    const news = {
      notices: this.#addressed(before, index, step.notices),
      events: step.events.map(({ action, seat }) => ({
        action,
        seat: board.seats[seat ?? -1] ?? null,
      })),
    };
    const status = this.#duel.status(step.state);
    if ('deadline' in status) return { ...news, state };
    return followedBy(news, this.#settled(state, board.seats, status, context));
  }

  /** A board has ended. If it was the last, so has the round. */
  #settled(
    before: TournamentState<S, Options>,
    seats: readonly Seat[],
    { standings }: Outcome,
    { now }: Context,
  ): Step<TournamentState<S, Options>> {
    const { names, round, rounds, left, options } = before;
    const results = standings.map(({ seat, won, value }, place): Result => {
      const margin = value - (standings[1 - place]?.value ?? 0);
      return { round, seat: seats[seat] ?? 0, rival: seats[1 - seat] ?? 0, won, margin };
    });
    const state = { ...before, results: [...before.results, ...results] };
    const news = {
      notices: results.slice(0, 1).map((one) => announce(resultText(names, one))),
      events: [],
    };

    if (state.boards.some((board) => this.#isLive(board))) return { ...news, state };
    if (round === rounds || left.length >= names.length - 1)
      return followedBy(news, this.#ended(state));

    const table = placesOf(state).map((place) => `${names[place.seat]} ${scoreText(place)}`);
    const seconds = options.breakSeconds;
    return followedBy(news, {
      state: { ...state, phase: { kind: 'break', endsAt: now + seconds * 1000, seconds } },
      notices: [announce(`After round ${round}: ${table.join(', ')}`, 'detail')],
      events: [],
    });
  }

  #ended(state: TournamentState<S, Options>): Step<TournamentState<S, Options>> {
    return { state: { ...state, phase: { kind: 'over' } }, notices: [], events: [] };
  }

  /** A board's notices go to its players, and what it tells spectators to whoever watches it. */
  #addressed(
    state: TournamentState<S, Options>,
    index: number,
    notices: readonly Notice[],
  ): Notice[] {
    const players = state.boards[index]?.seats ?? [];
    const watchers = [...state.names.keys()].filter(
      (seat) => !players.includes(seat) && this.#shownTo(state, seat) === index,
    );
    return notices.map(({ to, from, ...notice }) => {
      const isPublic = isAmong(to, null);
      const seats = [
        ...players.filter((_, inner) => isAmong(to, inner)),
        ...(isPublic ? watchers : []),
      ];
      return {
        ...notice,
        ...(from !== undefined && { from: players[from] }),
        to: {
          seats,
          ...(isPublic && this.#shownTo(state, null) === index && { spectators: true }),
        },
      };
    });
  }
}

export function resultText(names: readonly string[], { seat, rival, won }: Result): string {
  if (rival === null) return `${names[seat]} had a bye`;
  return `${names[seat]} ${won ? 'beat' : 'drew with'} ${names[rival]}`;
}
