import type { Deal, Voice } from '../../game.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import type { Outcome } from '../../standings.ts';
import { announce, tell } from '../../step.ts';
import type { Context, Input, Notice, Seat, Step } from '../../step.ts';
import { counted } from '../../text/index.ts';
import { clueText, CODE_LENGTHS, DEFAULT_LENGTH, drawCode, faultIn } from './code.ts';
import { judge, MAX_GUESSES } from './code.ts';
import type { CodebreakerOptions } from './options.ts';
import { FORFEIT_GUESSES, guessCount, outcomeOf } from './outcome.ts';
import { chooserOf, isOver, isPlaying, playerAt, seatsWhere, withPlayer } from './state.ts';
import type { CodebreakerAction, CodebreakerState as State } from './state.ts';

export function setup(deal: Deal<CodebreakerOptions, null>, { now }: Context): Step<State> {
  const { names, options } = deal;
  const dueAt = now + options.lengthSeconds * 1000;
  const players = names.map(() => ({ guesses: [], result: null, dueAt }));
  const state = { names, options, code: null, players };
  const notices = [
    announce(`Round starts with ${counted(names.length, 'player')}`, 'heading'),
    chooserNotice(state),
  ];
  return { state, notices, events: [] };
}

export function apply(
  state: State,
  input: Input<CodebreakerAction>,
  context: Context,
): Step<State> | Refusal {
  switch (input.type) {
    case 'act':
      return act(state, input.seat, input.action, context);
    case 'leave':
      return leave(state, input.seat, context);
    case 'timeout':
      return timeOut(state, context);
  }
}

export function status(state: State): { deadline: number } | Outcome {
  let deadline = Infinity;
  for (const player of state.players) {
    if (isPlaying(player)) deadline = Math.min(deadline, player.dueAt);
  }
  return deadline === Infinity ? outcomeOf(state) : { deadline };
}

/** Those who have finished may know the code, so only they hear each other. */
export function voice(state: State, speaker: Seat): Voice {
  const isOther = (seat: Seat): boolean => seat !== speaker;
  if (isPlaying(playerAt(state, speaker)) || isOver(state)) {
    return { to: 'everyone', whispers: [...state.players.keys()].filter(isOther) };
  }
  const finished = seatsWhere(state, (player) => !isPlaying(player));
  return { to: { seats: finished }, channel: 'finished', whispers: finished.filter(isOther) };
}

function act(
  state: State,
  seat: Seat,
  action: CodebreakerAction,
  context: Context,
): Step<State> | Refusal {
  if (!isPlaying(playerAt(state, seat))) {
    return refuse('finished', 'You have finished. Wait for the others.');
  }
  if (action.type === 'length') return chooseLength(state, seat, action.length, context);
  if (state.code === null) return refuse('no-code', "The code's length is not chosen yet.");
  if (action.type === 'forfeit') return forfeit(state, [seat], 'You forfeited');

  const { guesses } = playerAt(state, seat);
  const fault = faultIn(action.digits, state.code.length, guesses);
  return fault ?? guess(state, seat, { digits: action.digits, code: state.code }, context);
}

function chooseLength(
  state: State,
  seat: Seat,
  length: number,
  context: Context,
): Step<State> | Refusal {
  if (state.code !== null) return refuse('length-chosen', "The code's length is already chosen.");
  if (seat !== chooserOf(state)) {
    return refuse('not-chooser', `${state.names[chooserOf(state)]} chooses the code's length.`);
  }
  if (!CODE_LENGTHS.includes(length)) return refuse('bad-length', 'A code has 3 to 8 digits.');
  return beginGuessing(state, length, seat, context);
}

function beginGuessing(
  state: State,
  length: number,
  chooser: Seat | null,
  { now, rng }: Context,
): Step<State> {
  const drawn = { ...state, code: drawCode(length, rng) };
  return {
    state: withClocksSet(drawn, now + state.options.guessSeconds * 1000),
    notices: [announce(`The code has ${length} different digits. You have ${MAX_GUESSES} guesses`)],
    events: [{ action: 'Code length chosen', seat: chooser }],
  };
}

function guess(
  before: State,
  seat: Seat,
  { digits, code }: { digits: string; code: string },
  { now }: Context,
): Step<State> {
  const judged = judge(digits, code);
  const guesses = [...playerAt(before, seat).guesses, judged];
  const events = [{ action: 'Guess made', seat }];

  if (digits === code) {
    const state = withPlayer(before, seat, { guesses, result: 'cracked' });
    const cracked = tell(seat, `You cracked the code in ${guessCount(guesses.length)}`, 'good');
    return finished([seat], { state, notices: [cracked], events });
  }

  const notices: Notice[] = [{ code: 'reply', ...tell(seat, clueText(judged), 'detail') }];
  if (guesses.length < MAX_GUESSES) {
    const dueAt = now + before.options.guessSeconds * 1000;
    return { state: withPlayer(before, seat, { guesses, dueAt }), notices, events };
  }

  const state = withPlayer(before, seat, { guesses, result: 'missed' });
  notices.push(tell(seat, `You have used all ${MAX_GUESSES} guesses`, 'bad'));
  // The last to finish is told the code along with everyone else.
  if (!isOver(state)) notices.push(tell(seat, `The code was ${code}`, 'bad'));
  return finished([seat], { state, notices, events });
}

function forfeit(before: State, seats: readonly Seat[], cause: string): Step<State> {
  return finished(seats, {
    state: seats.reduce((state, seat) => withPlayer(state, seat, { result: 'forfeit' }), before),
    notices: [tell(seats, `${cause}, which counts as ${guessCount(FORFEIT_GUESSES)}`, 'bad')],
    events: seats.map((seat) => ({ action: 'Player forfeited', seat })),
  });
}

function leave(state: State, seat: Seat, { now, rng }: Context): Step<State> {
  if (!isPlaying(playerAt(state, seat))) return { state, notices: [], events: [], touched: [] };
  if (state.code !== null || seat !== chooserOf(state)) return forfeit(state, [seat], 'You left');

  // Even a match that everyone abandons ends with a code to show.
  const isLast = seatsWhere(state, isPlaying).length === 1;
  if (isLast) return forfeit({ ...state, code: drawCode(DEFAULT_LENGTH, rng) }, [seat], 'You left');

  const step = forfeit(state, [seat], 'You left');
  return {
    ...step,
    state: withClocksSet(step.state, now + state.options.lengthSeconds * 1000),
    notices: [...step.notices, chooserNotice(step.state)],
  };
}

function timeOut(state: State, context: Context): Step<State> {
  if (state.code === null) return beginGuessing(state, DEFAULT_LENGTH, null, context);
  const late = seatsWhere(state, (player) => isPlaying(player) && player.dueAt <= context.now);
  return forfeit(state, late, 'Your time ran out');
}

/** Adds what follows when some seats finish: word of it, or the end of the match. */
function finished(seats: readonly Seat[], step: Step<State>): Step<State> {
  const { state } = step;
  const news = isOver(state)
    ? closingNotices(state)
    : seats.map((seat) => announce(progressText(state, seat), 'detail'));
  return { ...step, notices: [...step.notices, ...news] };
}

/** Rivals learn only the count, though a count of none can only be a forfeit. */
function progressText(state: State, seat: Seat): string {
  const name = state.names[seat];
  const used = playerAt(state, seat).guesses.length;
  if (used === 0) return `${name} forfeits without a guess`;
  return `${name} has stopped after ${guessCount(used)}`;
}

function closingNotices(state: State): Notice[] {
  const ranking = outcomeOf(state).standings.map(({ rank, seat, score }) =>
    announce(`${rank}. ${state.names[seat]}: ${score}`, 'detail'),
  );
  return [announce(`The code was ${state.code}`), ...ranking];
}

function chooserNotice(state: State): Notice {
  return announce(`${state.names[chooserOf(state)]} chooses the code's length`, 'detail');
}

function withClocksSet(state: State, dueAt: number): State {
  return { ...state, players: state.players.map((player) => ({ ...player, dueAt })) };
}
