import { expect, test } from '@jest/globals';
import { MAX_OWN_ITEMS_EACH } from '../limits.ts';
import { TestRoom } from '../testing/room.ts';
import { questionCard } from '../testing/sample-stock.ts';
import { readSlashLine } from '../text-commands/index.ts';

const cards = (pack, category, count) =>
  Array.from({ length: count }, (_, number) =>
    questionCard(`${pack} ${category} ${number}?`, `answer ${number}`, { pack, category }),
  );
const questions = [
  ...cards('pub', 'Art', 3),
  ...cards('pub', 'Sport', 3),
  ...cards('work', 'Art', 3),
];

const roomOf = (stock = { questions }) => new TestRoom(['ann', 'bob', 'cy'], { stock });

function type(room, line, name = 'ann') {
  const { entry, args } = readSlashLine(line);
  return room.command(name, entry.command(args));
}

function dealt(room, game = 'bluffer') {
  expect(type(room, `/start ${game}`)).toEqual({ ok: true });
  const { supply } = room.room.running.opening;
  type(room, '/calloff');
  return supply.map((card) => card.question ?? card.text);
}

test.each([
  ['PUB', /^pub/, 6],
  ['art', / Art /, 6],
  ['work, pub/sport', /^(work|pub Sport)/, 6],
  ['all', /./, 9],
])('the pick %s is used up before any of it returns', (pick, pattern, size) => {
  const room = roomOf();
  type(room, `/pack ${pick}`);
  const asked = Array.from({ length: size / 3 }, () => dealt(room)).flat();
  expect(new Set(asked).size).toBe(size);
  expect([...asked, ...dealt(room)].filter((question) => !pattern.test(question))).toEqual([]);
});

test('a pack of 1,200 is used up before a question returns', () => {
  const room = roomOf({
    questions: cards('big', '', 1200).map((card) => ({ ...card, realAnswer: 'x' })),
  });
  type(room, '/game bluffer');
  type(room, '/set questions 50');
  expect(new Set(Array.from({ length: 24 }, () => dealt(room)).flat()).size).toBe(1200);
});

test('a start is refused if the picked pack has gone', () => {
  const room = roomOf();
  type(room, '/pack school');
  expect(type(room, '/start bluffer').message).toBe(
    'No pack or category is called school. The packs are pub and work.',
  );
});

test("a member's question is played without its author, and is in no view until then", () => {
  const room = roomOf();
  expect(type(room, '/add question =Who built the ark? | Noah | Job, 1,000', 'bob').ok).toBe(true);
  expect(JSON.stringify([room.sceneView('ann'), room.lines('ann')])).not.toMatch(/ark|Noah/);

  for (const line of ['/game bluffer', '/set questions 1', '/pack members', '/start']) {
    type(room, line);
  }
  expect(room.room.running.opening.supply[0].fakes.toSorted()).toEqual(['1,000', 'Job']);
  expect(room.heard('cy')).toContain('bob wrote this one, and sits it out');
  expect(room.view('bob').prompt).toBeNull();
  room.write('ann', 'Moses');
  room.write('cy', 'Jonah');
  expect(room.view('bob').prompt).toBeNull();
  room.choose('ann', 'noah');
  room.choose('cy', 'moses');
  room.wait(8);
  expect(room.room.results.standings.map(({ name, score }) => `${name} ${score}`)).toEqual([
    'ann 15pts',
    'bob 0pts',
    'cy 0pts',
  ]);
});

test('members add to any list', () => {
  const room = roomOf();
  type(room, '/add prompts A bad name for a boat', 'cy');
  room.command('ann', { type: 'pickPacks', list: 'prompts', packs: ['members'] });
  expect(dealt(room, 'punchline')[0]).toBe('A bad name for a boat');
});

test.each([
  ['/add question Who?', 'The answer is missing.'],
  ['/add question  WHY? | Other', 'That question has been added already.'],
  [`/add question Who? | ${'x'.repeat(81)}`, 'Answer: That is 81 characters; the limit is 80.'],
  ['/add prompt One | Two', 'A prompt has 1 part: prompt.'],
  ['/add riddle Who?', 'The lists are questions and prompts.'],
  ['/withdraw 1', 'You have added nothing with that number.'],
  ['/withdraw bob', 'Only the host, ann, can do that.'],
])('%s is refused with its cause', (line, message) => {
  const room = roomOf();
  type(room, '/add question Why? | Because', 'bob');
  expect(type(room, line, 'cy')).toMatchObject({ ok: false, message });
});

test('a member at the limit can withdraw one, and the host all of theirs', () => {
  const room = roomOf();
  for (let number = 0; number < MAX_OWN_ITEMS_EACH; number++) {
    type(room, `/add prompt Prompt ${number}`, 'bob');
  }
  expect(type(room, '/add prompt More', 'bob')).toMatchObject({ code: 'too-many-items' });
  type(room, '/withdraw 7', 'bob');
  expect(type(room, '/add prompt More', 'bob')).toEqual({ ok: true });

  type(room, '/add prompt Mine', 'cy');
  type(room, '/withdraw BOB');
  expect(room.room.library.items.map(({ values }) => values)).toEqual([['Mine']]);
});
