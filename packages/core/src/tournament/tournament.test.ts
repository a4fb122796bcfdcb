import { expect, test } from '@jest/globals';
import { pawncup } from '../games/pawncup/index.ts';
import { quickRng } from '../random/index.ts';
import { conformanceOf } from '../testing/conformance.ts';
import { lowest } from '../testing/lowest/index.ts';
import { TestTable } from '../testing/table.ts';
import { tournamentOf } from './index.ts';

const cup = tournamentOf(lowest, { id: 'cup', title: 'Cup', blurb: 'Lowest, in pairs.' });

/** At each of these boards, the lower seat picks the lower number. */
function playBoards(table, boards = table.state.boards) {
  for (const { seats } of boards) {
    table.choose(Math.min(...seats), '1');
    table.choose(Math.max(...seats), '2');
  }
}

function playedOut(players) {
  const table = new TestTable(cup, { players });
  while (!table.outcome) {
    playBoards(table);
    if (!table.outcome) table.timeOut();
  }
  return table;
}

test.each(Array.from({ length: 15 }, (_, index) => index + 2))(
  'with %i players everyone plays each round but for one bye, and nobody meets twice',
  (players) => {
    const { state, outcome } = playedOut(players);
    for (const seat of state.names.keys()) {
      const rivals = state.results.filter((one) => one.seat === seat).map(({ rival }) => rival);
      expect(new Set(rivals).size).toBe(state.rounds);
    }
    expect(outcome.standings[0]).toMatchObject({ seat: 0, won: true, value: state.rounds });
  },
);

test('whoever waits can watch any board, and hears it, but sees no secret of it', () => {
  const table = new TestTable(cup, { players: 5 });
  const bye = table.state.results[0].seat;
  const [one, other] = table.state.boards[1].seats;
  table.choose(bye, `${table.names[one]} v ${table.names[other]}`);
  table.choose(one, '3');
  expect(table.view(bye)).toMatchObject({ board: 1, duel: { picks: [null, null] } });
  expect(table.heard(bye)).not.toContain('You picked 3');

  table.choose(other, '4');
  expect(table.heard(bye)).toContain(`${table.names[one]}: 3`);
  expect(table.heard(table.state.boards[0].seats[0])).not.toContain(`${table.names[one]}: 3`);
});

test('a player who leaves loses their board, is paired no more, and comes last', () => {
  const table = new TestTable(pawncup, { players: 4 });
  const [leaver, rival] = table.state.boards[0].seats;
  table.leave(leaver);
  expect(table.heard(null)).toContain(`${table.names[rival]} beat ${table.names[leaver]}`);
  while (table.state.round === 1) table.timeOut();
  expect(table.state.boards.flatMap(({ seats }) => seats)).not.toContain(leaver);
  while (!table.outcome) table.timeOut();
  expect(table.outcome.standings.at(-1).seat).toBe(leaver);
});

test("a board's scene shows the tournament's seats", () => {
  const table = new TestTable(pawncup, { players: 8 });
  const { seats } = table.state.boards[3];
  const grid = pawncup.scene(table.view(seats[0])).find(({ type }) => type === 'grid');
  const owners = grid.rows.flat().flatMap(({ piece, seat }) => (piece ? [seat] : []));
  expect(new Set(owners)).toEqual(new Set(seats));
});

test('a waiting bot makes no move', () => {
  const table = new TestTable(pawncup, { players: 5 });
  const view = table.view(table.state.results[0].seat);
  expect(pawncup.bot({ view, chat: [], level: 'normal', hint: null }, quickRng(1))).toBeNull();
});

test.each(conformanceOf(cup))('made of another game, %s', (_, check) => {
  expect(check).not.toThrow();
});
