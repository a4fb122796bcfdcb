import { expect, test } from '@jest/globals';
import { quickRng } from '../../random/index.ts';
import { questionCard, SAMPLE_STOCK } from '../../testing/sample-stock.ts';
import { supplier } from './supply.ts';

function numbered(count) {
  return Array.from({ length: count }, (_, n) => questionCard(`Question ${n}?`, `Answer ${n}`));
}

function draw(questions, { count = 3, used = [], seed = 1 } = {}) {
  return supplier.draw({ questions }, { options: { questions: count }, used }, quickRng(seed));
}

function questionsOf({ supply }) {
  return supply.map(({ question }) => question);
}

/** The card for one question, drawn alone from a stock that also has `others`. */
function prepared(card, others) {
  const { used } = draw(others, { count: others.length });
  return draw([card, ...others], { count: 1, used }).supply[0];
}

test('a room sees every question before it sees one again, and then not a recent one', () => {
  const stock = numbered(12);
  const used = [];
  const asked = [];
  for (let seed = 0; seed < 5; seed++) {
    const drawn = draw(stock, { used, seed });
    used.push(...drawn.used);
    asked.push(...questionsOf(drawn));
  }

  expect(new Set(asked.slice(0, 12)).size).toBe(12);
  expect(asked.slice(0, 6)).toEqual(expect.arrayContaining(asked.slice(12)));
});

test('a question stays seen when its answer is corrected or its file is reordered', () => {
  const stock = numbered(6);
  const first = draw(stock);
  const edited = stock.toReversed().map((card) => ({ ...card, realAnswer: 'Corrected' }));
  const second = draw(edited, { used: first.used });

  expect(new Set([...questionsOf(first), ...questionsOf(second)]).size).toBe(6);
});

test('every question is as likely as any other', () => {
  const counts = new Map();
  for (let seed = 0; seed < 1000; seed++) {
    const [question] = questionsOf(draw(numbered(5), { count: 2, seed })).slice(1);
    counts.set(question, (counts.get(question) ?? 0) + 1);
  }

  // Each count is 200, with a standard deviation of 13.
  expect(counts.size).toBe(5);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(45);
});

test('too few different questions refuses the start, and says why', () => {
  const stock = [...numbered(2), questionCard(' QUESTION  1? ', 'Again')];
  expect(draw(stock).message).toBe(
    'A match needs 3 questions, and there are only 2. Add questions, or lower the questions option.',
  );
});

test('of 100,000 questions only a few hundred are read, and the supply stays small', () => {
  let reads = 0;
  const stock = new Proxy(numbered(100_000), {
    get(cards, key) {
      if (key !== 'length') reads++;
      return cards[key];
    },
  });
  const { supply, used } = draw(stock);

  expect(reads).toBeLessThan(300);
  expect(JSON.stringify(supply).length).toBeLessThan(1500);
  expect(used.map((mark) => mark.length)).toEqual([10, 10, 10]);
});

test("a question's own decoys come before other questions' answers", () => {
  const card = questionCard('Who?', 'Ada', { decoys: ['Grace', 'Alan'] });
  const { fakes } = prepared(card, numbered(1));

  expect(fakes.slice(0, 2).sort()).toEqual(['Alan', 'Grace']);
  expect(fakes.slice(2)).toEqual(['Answer 0']);
});

test('without decoys, a year gets years and a capital gets capitals', () => {
  const year = prepared(questionCard('When did it sink?', '1912'), SAMPLE_STOCK.questions);
  const city = prepared(
    questionCard('What is the capital of Peru?', 'Lima'),
    SAMPLE_STOCK.questions,
  );

  expect(year.fakes.slice(0, 2).sort()).toEqual(['1889', '1914']);
  expect(city.fakes.slice(0, 3).sort()).toEqual(['Asunción', 'Paramaribo', 'Thimphu']);
});

test('no fake is the truth, a repeat, or too long to be a lie', () => {
  const decoys = ['ADA!', 'Lovelace', 'Alan', 'x'.repeat(81), ' '];
  const card = questionCard('Who?', 'Ada', { alternateSpellings: ['lovelace'], decoys });
  const others = [questionCard('Who else?', 'alan'), questionCard('Which language?', 'Ada')];

  expect(prepared(card, others).fakes).toEqual(['Alan']);
});

test('the answers of one match never stand in for each other', () => {
  const { supply } = draw(numbered(4));
  const truths = supply.map(({ truth }) => truth);

  for (const { fakes } of supply) {
    expect(fakes).not.toEqual([]);
    expect(fakes.filter((fake) => truths.includes(fake))).toEqual([]);
  }
});

test('control characters in a pack never reach a match', () => {
  const card = questionCard('Two\nlines?', '\x1b[1mBold ', { decoys: ['a\tb'], category: '\x07' });
  const { supply } = draw([card], { count: 1 });

  expect(supplier.schema.parse(supply)).toEqual([
    { question: 'Two lines?', truth: 'Bold', category: null, spellings: [], fakes: ['a b'] },
  ]);
});

test('decoys that differ from the truth by a decimal point are kept', () => {
  const card = questionCard('How many litres?', '2.5', { decoys: ['25', '250', '0.25', '2½'] });
  expect(draw([card], { count: 1 }).supply[0].fakes.sort()).toEqual(['0.25', '25', '250']);
});

test('in a small pack, bots tell only answers that the room has played', () => {
  const stock = ['Leveret', 'Cygnet', 'Joey', 'Elver'].map((young) =>
    questionCard(`${young}?`, young),
  );
  const first = draw(stock, { count: 2 });
  const second = draw(stock, { count: 1, used: first.used });

  expect(first.supply.map(({ botLies }) => botLies)).toEqual([[], []]);
  expect(second.supply[0].botLies.sort()).toEqual(first.supply.map(({ truth }) => truth).sort());
});

test('in a small pack, a short list takes played answers and spare decoys before unplayed ones', () => {
  const hare = questionCard('A baby hare?', 'Leveret');
  const swan = questionCard('A baby swan?', 'Cygnet');
  const eel = questionCard('A baby eel?', 'Elver', { decoys: ['Fry'] });
  const played = questionCard('Who hops?', 'Joey');
  const { used } = draw([played], { count: 1 });

  for (let seed = 0; seed < 20; seed++) {
    const [{ fakes }] = draw([hare, swan, eel, played], { count: 1, used, seed }).supply;
    expect(fakes.slice(0, 2).sort()).toEqual(['Fry', 'Joey']);
  }
});

test("a decoy that is another answer of the match comes after the question's other decoys", () => {
  const hare = questionCard('A baby hare?', 'Leveret', { decoys: ['Cygnet', 'Kit', 'Pup'] });
  const stock = [hare, questionCard('A baby swan?', 'Cygnet')];

  for (let seed = 0; seed < 20; seed++) {
    const card = draw(stock, { count: 2, seed }).supply.find(({ truth }) => truth === 'Leveret');
    expect(card.fakes.slice(0, 2).sort()).toEqual(['Kit', 'Pup']);
  }
});

test('with no answer to spare, bots get other years for a year', () => {
  const stock = [questionCard('Sank?', '1912'), questionCard('Landed?', '1969')];
  const [{ truth, botLies }] = draw(stock, { count: 1 }).supply;

  expect(botLies).toHaveLength(12);
  expect(botLies.filter((lie) => lie === truth || Math.abs(lie - truth) > 12)).toEqual([]);
});
