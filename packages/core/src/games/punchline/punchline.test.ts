import { expect, test } from '@jest/globals';
import { matchFileOf, verifyMatch } from '../../match/index.ts';
import { quickRng } from '../../random/index.ts';
import { TestRoom } from '../../testing/room.ts';
import { TestTable } from '../../testing/table.ts';
import { punchline } from './index.ts';
import { MAX_LINE_LENGTH, pointsOf } from './state.ts';

const { supplier } = punchline;
const draw = (prompts, request = {}) =>
  supplier.draw({ prompts }, { used: [], ...request }, quickRng(1));
const tableOf = (players) =>
  new TestTable(punchline, { players, supply: draw(supplier.builtIn).supply });
const authorsOf = (table) => table.state.contests[0].entries.map(({ author }) => author);
const votersOf = (table) => [...table.names.keys()].filter((seat) => table.prompt(seat));

function writeAll(table, except = []) {
  for (const seat of table.names.keys()) {
    while (!except.includes(seat) && table.prompt(seat)?.text) table.write(seat, `by ${seat}`);
  }
}

function toRound(table, round) {
  while (table.state.round < round) table.timeOut();
  writeAll(table);
}

test('the pack has 200 different prompts, each with three lines that a player could write', () => {
  expect(new Set(supplier.builtIn.map(({ text }) => text)).size).toBeGreaterThanOrEqual(200);
  const isSound = ({ lines }) =>
    lines.length === 3 && lines.every(({ length }) => length <= MAX_LINE_LENGTH);
  expect(supplier.builtIn.filter((card) => !isSound(card))).toEqual([]);
});

test('no prompt returns until the list is used up, and a short list is filled from the pack', () => {
  const own = Array.from({ length: 14 }, (_, index) => ({ text: `Own ${index}`, lines: [] }));
  const first = draw(own, { players: 3 });
  const second = draw(own, { players: 3, used: first.used });
  expect(new Set([...first.supply, ...second.supply].map(({ text }) => text)).size).toBe(14);

  const { supply } = draw(own.slice(0, 2), { players: 3 });
  expect(supply.map(({ text }) => text.startsWith('Own'))).toEqual([
    true,
    true,
    ...Array(5).fill(false),
  ]);
});

test.each([3, 9, 12])(
  'each of %i players has two prompts, and each prompt two players',
  (players) => {
    const { state } = tableOf(players);
    const authors = state.contests.flatMap(({ entries }) => entries.map(({ author }) => author));
    expect(
      state.contests.map(({ entries }) => new Set(entries.map(({ author }) => author)).size),
    ).toEqual(Array(players).fill(2));
    expect(authors.toSorted((one, other) => one - other)).toEqual(
      [...state.names.keys()].flatMap((seat) => [seat, seat]),
    );
  },
);

test('everybody else votes, and 1,000 points are shared by the votes', () => {
  const table = tableOf(6);
  writeAll(table);
  const [one, other] = authorsOf(table);
  const voters = votersOf(table);
  expect(voters).toHaveLength(4);
  expect(table.act(one, { type: 'vote', line: 1 })).toMatchObject({ code: 'own-line' });

  voters.forEach((seat, index) => table.choose(seat, `by ${index === 0 ? other : one}`));
  expect([pointsOf(table.state)[one], pointsOf(table.state)[other]]).toEqual([750, 250]);
  expect(table.heard(null).at(-1)).toBe(`"by ${one}" by ${table.names[one]}: 3 votes, +750pts`);
});

test.each([
  [1, 1250],
  [2, 2500],
])('a clean sweep in round %i is worth %i', (round, points) => {
  const table = tableOf(4);
  toRound(table, round);
  const [one] = authorsOf(table);
  for (const seat of votersOf(table)) table.choose(seat, `by ${one}`);
  expect(pointsOf(table.state)[one]).toBe(points);
});

test('a missing line loses without a vote', () => {
  const table = tableOf(3);
  writeAll(table, [0]);
  while (table.state.round === 1) table.timeOut();
  expect(pointsOf(table.state)).toEqual([0, 1000, 1000]);
  expect(table.heard(null)).toContain('ann wrote nothing');
});

test("in the last round all answer one prompt, and vote for another's line", () => {
  const table = tableOf(3);
  toRound(table, 3);
  expect(
    table
      .prompt(0)
      .choices.map(({ label }) => label)
      .sort(),
  ).toEqual(['by 1', 'by 2']);
  table.choose(0, 'by 1');
  table.choose(1, 'by 0');
  table.choose(2, 'by 1');
  table.timeOut();
  expect(table.outcome.standings.map(({ score }) => score)).toEqual(['2000pts', '1000pts', '0pts']);
});

function roomAtVote(options = {}) {
  const names = ['ann', 'bob', 'cy'];
  const room = new TestRoom(names);
  room.command('ann', { type: 'chooseGame', game: 'punchline' });
  for (const [option, value] of Object.entries(options))
    room.command('ann', { type: 'set', option, value });
  room.command('ann', { type: 'start' });
  room.join('zoe', { watches: true });
  for (const name of [...names, ...names]) room.write(name, `by ${name}`);
  return { room, voter: names.find((name) => room.view(name).prompt) };
}

test('a spectator votes once, unseen until the reveal, even after leaving and coming back', () => {
  const { room, voter } = roomAtVote();
  const [first, second] = room.view('zoe').prompt.choices.map(({ label }) => label);
  const before = room.view(voter);
  expect(room.choose('zoe', first)).toEqual({ ok: true });
  expect(room.view('zoe').prompt).toBeNull();
  expect(room.view(voter)).toEqual(before);

  room.command('zoe', { type: 'leave' });
  room.join('zoe', { watches: true });
  expect(room.view('zoe').prompt).toBeNull();
  room.choose(voter, second);
  expect(room.heard('zoe').filter((text) => text.endsWith('1 vote, +500pts'))).toHaveLength(2);
});

test('with the audience off, a spectator is not asked', () => {
  expect(roomAtVote({ audience: false }).room.view('zoe').prompt).toBeNull();
});

test("an export with a spectator's vote verifies", () => {
  const table = tableOf(3);
  const opening = {
    names: table.names,
    options: table.state.options,
    supply: draw(supplier.builtIn).supply,
    seed: table.match.seed,
    at: 0,
  };
  const moves = [0, 0, 1, 1, 2, 2].map((seat) => ({
    at: 0,
    input: { type: 'act', seat, action: { type: 'write', text: 'ha' } },
  }));
  moves.push({
    at: 0,
    input: { type: 'spectator', voter: 'a1', action: { type: 'vote', line: 0 } },
  });
  for (let step = 1; step <= 8; step++) moves.push({ at: step * 1e6, input: { type: 'timeout' } });

  const file = matchFileOf(punchline, {
    game: 'punchline',
    gameVersion: 1,
    opening,
    moves,
    botSeats: [],
    chat: [],
  });
  expect(verifyMatch(file, [punchline])).toMatchObject({ ok: true });
  expect(file.outcome.standings[0].score).toBe('1250pts');
});
