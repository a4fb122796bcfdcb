// Everyone picks a number in secret, and the lowest that only one player picked wins.
import {
  announce,
  blocks,
  caption,
  hero,
  ranked,
  refuse,
  schemaOf,
  seconds,
  tell,
} from 'game-daemon/sdk';

/** @import { Game, Kit, Notice, Outcome, Scene, Seat, Step } from 'game-daemon/sdk' */

/** @typedef {{ pickSeconds: number }} Options */
/** @typedef {number} Action */

/**
 * @typedef {object} State
 * @property {readonly string[]} names
 * @property {readonly (number | null)[]} picks By seat: null until picked, and 0 for one who left.
 * @property {{ endsAt: number, seconds: number } | null} timer Null once the match is over.
 */

/**
 * While the match runs, `picks` holds the viewer's own and no other.
 * @typedef {State & { seat: Seat | null, isDone: readonly boolean[] }} View
 */

const NUMBERS = [1, 2, 3, 4, 5];

/** @type {Game<State, Action, View, Options>} */
export default {
  id: 'GAME_ID',
  title: 'GAME_TITLE',
  version: 1,
  blurb: 'Pick the lowest number that nobody else picks.',
  rules: ['Everyone picks a number in secret. The lowest that only one player picked wins.'],
  options: { pickSeconds: seconds(60, 'Picking', 'How long everyone has to pick.') },
  action: schemaOf((value) => NUMBERS.some((number) => number === value)),

  table: () => ({ minSeats: 2, maxSeats: 12, idealSeats: 4, start: 'host' }),

  // These see the whole state.

  setup({ names, options }, { now }) {
    const timer = { endsAt: now + options.pickSeconds * 1000, seconds: options.pickSeconds };
    const state = { names, picks: names.map(() => null), timer };
    return { state, notices: [announce('Pick a number', 'heading')], events: [] };
  },

  apply(state, input) {
    if (input.type === 'timeout') return finish(state, []);

    const { seat } = input;
    const earlier = state.picks[seat] ?? null;
    if (input.type === 'leave') return withPick(state, seat, earlier ?? 0, []);
    if (earlier !== null) return refuse('already-picked', 'You have already picked.');

    const step = withPick(state, seat, input.action, [tell(seat, `You picked ${input.action}`)]);
    return { ...step, events: [{ action: 'Number picked', seat }] };
  },

  status: (state) => (state.timer ? { deadline: state.timer.endsAt } : outcomeOf(state)),

  view: ({ names, picks, timer }, seat) => ({
    names,
    timer,
    seat,
    picks: picks.map((pick, owner) => (!timer || owner === seat ? pick : null)),
    isDone: picks.map((pick) => pick !== null),
  }),

  secrets: ({ picks }) => ({ picks }),

  // These see one player's view.

  prompt({ timer, picks, seat }) {
    if (!timer || seat === null || picks[seat] !== null) return null;
    const choices = NUMBERS.map((action) => ({ key: `${action}`, label: `${action}`, action }));
    return { id: 'pick', question: 'Which number?', choices };
  },

  banner: ({ timer }) => ({
    phase: timer ? 'Picking' : 'Over',
    timer,
    waiting: timer && 'Waiting for the others to pick',
  }),

  scene: (view) => (view.timer ? pickingScene(view) : finalScene(view)),
  describe: pickLines,
  debrief: (view) => [{ title: 'Picks', lines: pickLines(view) }],

  bot: (_seen, rng) => rng.pick(NUMBERS),
};

/**
 * Tells `check-game` what is secret: `disguise` changes all that a viewer may not know.
 * @type {Kit<State, Options>}
 */
export const kit = {
  disguise: (state, viewer, rng) => ({
    ...state,
    picks: state.picks.map((pick, seat) => (pick && seat !== viewer ? rng.pick(NUMBERS) : pick)),
  }),
};

/** @type {(state: State, seat: Seat, pick: number, notices: Notice[]) => Step<State>} */
function withPick(state, seat, pick, notices) {
  const next = { ...state, picks: state.picks.with(seat, pick) };
  return next.picks.includes(null) ? { state: next, notices, events: [] } : finish(next, notices);
}

/** @type {(state: State, notices: Notice[]) => Step<State>} */
function finish(state, notices) {
  const results = pickLines(state).map((line) => announce(line));
  return { state: { ...state, timer: null }, notices: [...notices, ...results], events: [] };
}

/** @type {(state: State) => Outcome} */
function outcomeOf({ names, picks }) {
  const best = NUMBERS.find((number) => picks.filter((pick) => pick === number).length === 1);
  const winner = names.find((_, seat) => picks[seat] === best);

  const results = picks.map((pick, seat) => {
    const won = pick === best;
    return { seat, won, merit: Number(won), value: Number(won), score: won ? 'won' : 'lost' };
  });
  return { headline: `${winner ?? 'Nobody'} wins`, standings: ranked(results) };
}

/** @type {(state: State) => string[]} */
function pickLines({ names, picks }) {
  return names.map((name, seat) => `${name}: ${picks[seat] || '-'}`);
}

/** @type {(view: View) => Scene} */
function pickingScene({ picks, seat, isDone }) {
  const own = seat === null ? null : picks[seat];
  return blocks(
    caption('The lowest number that nobody else picks wins.', { kind: 'question' }),
    own ? caption(`You picked ${own}`, { tone: 'accent' }) : null,
    {
      type: 'players',
      kind: 'checklist',
      players: isDone.map((done, each) => ({ seat: each, state: done ? 'done' : 'thinking' })),
    },
  );
}

/** @type {(view: View) => Scene} */
function finalScene(view) {
  return blocks(hero(outcomeOf(view).headline, { icon: 'crown' }), {
    type: 'players',
    players: view.picks.map((pick, seat) => ({
      seat,
      status: pick ? `picked ${pick}` : 'no pick',
    })),
  });
}
