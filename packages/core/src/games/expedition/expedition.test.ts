import { expect, test } from '@jest/globals';
import { simulate } from '../../match/index.ts';
import { quickRng } from '../../random/index.ts';
import { TestTable } from '../../testing/table.ts';
import { Belief } from './belief.ts';
import { expedition } from './index.ts';
import { sideOf, teamSizeNow, traitorsOf } from './state.ts';

const tableOf = (players, options) => new TestTable(expedition, { players, options });
const seatsOf = (table) => [...table.names.keys()];
const loyalOf = (table) =>
  seatsOf(table).filter((seat) => sideOf(table.state.roles[seat]) === 'loyal');

/** The leader names these, and then as many of the loyal as the team needs. */
function propose(table, members = []) {
  const team = [...members, ...loyalOf(table)].slice(0, teamSizeNow(table.state));
  for (const member of team) table.act(table.state.leader, { type: 'name', member });
  return team;
}

function vote(table, ayes) {
  for (const seat of seatsOf(table)) table.choose(seat, seat < ayes ? 'Approve' : 'Reject');
  table.timeOut();
}

function journey(table, sabotages) {
  const saboteurs = traitorsOf(table.state.roles).slice(0, sabotages);
  const team = propose(table, saboteurs);
  vote(table, Infinity);
  for (const seat of team) table.choose(seat, saboteurs.includes(seat) ? 'Sabotage' : 'Help');
  table.timeOut();
}

test.each([
  [5, 2, 2],
  [6, 2, 2],
  [7, 3, 2],
  [8, 3, 3],
  [9, 3, 3],
  [10, 4, 3],
])('%i players have %i traitors, one Hunter and one Guide', (players, traitors, members) => {
  const table = tableOf(players);
  expect(traitorsOf(table.state.roles)).toHaveLength(traitors);
  expect(table.state.roles.filter((role) => /Guide|Hunter/.test(role)).sort()).toEqual([
    'Guide',
    'Hunter',
  ]);
  expect(table.heard(null)).toContain(`Expedition 1 needs ${members} members`);
});

test('the traitors and the Guide are told the traitors, and an explorer is not', () => {
  const table = tableOf(7);
  for (const [seat, role] of table.state.roles.entries()) {
    expect(table.heard(seat)).toContain(`Your Role: ${role}`);
    expect(table.heard(seat).some((line) => /traitors: /.test(line))).toBe(role !== 'Explorer');
  }
});

test('a tie rejects the team, and the next player leads', () => {
  const table = tableOf(6);
  const { leader } = table.state;
  propose(table);
  vote(table, 3);
  expect(table.heard(null)).toContain('For: ann, bob, cy. Against: dee, eve, fay');
  expect(table.state).toMatchObject({
    phase: { kind: 'naming' },
    expedition: 1,
    leader: (leader + 1) % 6,
  });
});

test('five rejections in a row give the traitors the match, and a journey starts the count again', () => {
  const table = tableOf(5);
  const reject = (times) => Array.from({ length: times }, () => [propose(table), vote(table, 0)]);
  reject(4);
  journey(table, 0);
  reject(4);
  expect(table.outcome).toBeNull();
  reject(1);
  expect(table.outcome.headline).toBe('Traitors win');
});

test('the loyal must help', () => {
  const table = tableOf(5);
  const [member] = propose(table);
  vote(table, 5);
  expect(table.act(member, { type: 'act', sabotages: true })).toMatchObject({ code: 'loyal' });
});

test.each([
  [6, 1, 'failed, with 1 sabotage'],
  [7, 1, 'succeeded, with 1 sabotage'],
  [7, 2, 'failed, with 2 sabotages'],
])('with %i players and %i sabotages, the fourth expedition %s', (players, sabotages, result) => {
  const table = tableOf(players);
  for (const count of [0, 1, 0, sabotages]) journey(table, count);
  expect(table.heard(null)).toContain(`Expedition 4 ${result}`);
});

test('three failures give the traitors the match', () => {
  const table = tableOf(9);
  for (const count of [1, 1, 1]) journey(table, count);
  expect(table.outcome.standings.filter(({ won }) => won).map(({ seat }) => seat)).toEqual(
    traitorsOf(table.state.roles),
  );
  expect(expedition.awards(table.view(null))).toContainEqual(
    expect.objectContaining({ title: 'Master saboteur', merit: 3 }),
  );
});

test.each([
  ['Guide', 'Traitors win'],
  ['Explorer', 'Explorers win'],
])('after three successes the Hunter names the %s: %s', (role, headline) => {
  const table = tableOf(7);
  for (const count of [0, 0, 0]) journey(table, count);
  const { roles } = table.state;
  table.choose(roles.indexOf('Hunter'), table.names[roles.indexOf(role)]);
  expect(table.outcome.headline).toBe(headline);
});

test('without a Guide there is no Hunter, and three successes win', () => {
  const table = tableOf(7, { guide: false });
  expect(new Set(table.state.roles)).toEqual(new Set(['Explorer', 'Traitor']));
  for (const count of [0, 0, 0]) journey(table, count);
  expect(table.outcome.headline).toBe('Explorers win');
});

test('a leader who leaves names themselves and the next, approves and helps', () => {
  const table = tableOf(5);
  const { leader } = table.state;
  const next = (leader + 1) % 5;
  table.leave(leader);
  for (const seat of seatsOf(table).filter((one) => one !== leader)) table.choose(seat, 'Approve');
  table.timeOut();
  table.choose(next, 'Help');
  expect(table.state.proposals).toMatchObject([
    {
      team: [Math.min(leader, next), Math.max(leader, next)],
      votes: Array(5).fill(true),
      sabotages: 0,
    },
  ]);
});

test('a bot is sure of the other member of a pair that failed', () => {
  const table = tableOf(5);
  journey(table, 1);
  const [traitor] = traitorsOf(table.state.roles);
  expect(new Belief(table.view(null), loyalOf(table)[0], 'easy').suspicionOf(traitor)).toBeCloseTo(
    1,
  );
});

function replyTo(table, seat, text) {
  const from = (seat + 1) % table.names.length;
  const said = [{ from, text, phase: '', isBot: false, isQuote: false }];
  const seen = {
    view: table.view(seat),
    level: 'normal',
    chat: said,
    hint: null,
    talk: { said, bots: [seat], now: 0 },
  };
  return expedition.remark(seen, quickRng(1));
}

test('a bot that is asked names a suspect, for a reason on the record', () => {
  const table = tableOf(5);
  journey(table, 1);
  const [seat] = loyalOf(table);
  const reply = replyTo(table, seat, `${table.names[seat]} who do u suspect`);
  expect(reply).toContain(table.names[traitorsOf(table.state.roles)[0]]);
  expect(reply).toMatch(/(expedition|trip) 1/i);
});

test("a bot's words do not depend on its role", () => {
  const replies = [1, 2, 3, 4, 5, 6].map((seed) => {
    const table = new TestTable(expedition, { players: 5, seed });
    return { role: table.state.roles[0], reply: replyTo(table, 0, 'ann whats your role') };
  });
  expect(new Set(replies.map(({ role }) => role)).size).toBeGreaterThan(1);
  expect(new Set(replies.map(({ reply }) => reply)).size).toBe(1);
  expect(replies[0].reply).toMatch(/loyal|explorer/);
});

test('among nine normal bots each side wins about half', () => {
  const matches = simulate(expedition, { players: 9, matches: 100, seed: 1 });
  let turn = matches.next();
  while (!turn.done) turn = matches.next();
  expect(Math.abs(turn.value.winRates.loyal - 0.5)).toBeLessThanOrEqual(0.1);
});
