// A game with no imports, and only the members that the first release's contract required.
const SIDES = ['heads', 'tails'];

const validate = (value) =>
  SIDES.includes(value) ? { value } : { issues: [{ message: 'Not a side' }] };

const step = (state, text) => ({ state, notices: [{ text, to: 'everyone' }], events: [] });

export default {
  id: 'coin',
  title: 'Coin',
  version: 1,
  blurb: 'Call the toss.',
  rules: ['Call heads or tails.'],
  options: {},
  action: { '~standard': { version: 1, vendor: 'coin', validate } },
  table: () => ({ minSeats: 1, maxSeats: 1, idealSeats: 1, start: 'host' }),

  setup: (_, { now }) => step({ deadline: now + 600_000, toss: null }, 'Heads or tails?'),
  apply(state, { action }, { rng }) {
    const toss = rng.pick(SIDES);
    return step({ ...state, toss, won: toss === action }, `It is ${toss}`);
  },
  status({ deadline, toss, won }) {
    if (!toss) return { deadline };
    const standing = { seat: 0, rank: 1, score: won ? 'won' : 'lost', value: Number(won), won };
    return { headline: `It was ${toss}`, standings: [standing] };
  },
  view: ({ toss }, seat) => ({ toss, seat }),
  secrets: () => null,

  prompt({ toss, seat }) {
    const choices = SIDES.map((side) => ({ key: side, label: side, action: side }));
    return toss || seat === null ? null : { id: 'call', question: 'Your call?', choices };
  },
  banner: () => ({ phase: 'The toss', timer: null, waiting: null }),
  describe: ({ toss }) => [toss ?? 'The coin is in the air.'],
  debrief: () => [],
  bot: (_, rng) => rng.pick(SIDES),
};
