import { expect, test } from '@jest/globals';
import { answerInWords } from '../../prompt.ts';
import { TestTable } from '../../testing/table.ts';
import { choiceKeyOf, mafia } from './index.ts';
import { FIVE, SEVEN, Town } from './testing/town.ts';

const RING = { ann: 'bob', bob: 'cy', cy: 'dee', dee: 'eve', eve: 'ann' };

function accusing(options = {}, roles = FIVE) {
  return new Town(roles, options).skipTo('accusation');
}

test('everyone sees a statement and who made it, and each player has one', () => {
  const town = new Town(FIVE).play();

  expect(town.write(3, 'I suspect ann').notices).toEqual([
    { text: 'dee states: I suspect ann', to: 'everyone', from: 3, quote: 'I suspect ann' },
  ]);
  expect(town.act(3, { type: 'state', text: 'And bob' }).code).toBe('not-asked');
  expect(town.view(null).statements).toEqual([{ day: 1, seat: 3, text: 'I suspect ann' }]);
});

test('the word pass passes, and the last answer ends the statements', () => {
  const town = new Town(FIVE).play();
  expect(answerInWords(town.prompt(0), 'PASS')).toEqual({ choice: 'pass' });

  town.answer({ ann: 'Pass', bob: 'Pass', cy: 'Pass', dee: 'Pass', eve: 'Pass' });
  expect(town.phase).toBe('Day 1 · Accusation');
});

test('a statement that is too long or holds an escape is not a move', () => {
  const fits = (text) => mafia.action.safeParse({ type: 'state', text }).success;
  expect(['x'.repeat(500), 'x'.repeat(501), 'a\x1b[31mb', ''].map(fits)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a vote names another living player or abstains, and is public and final', () => {
  const town = accusing();
  expect(town.labels('ann')).toEqual(['bob', 'cy', 'dee', 'eve', 'Abstain']);

  town.answer({ ann: 'eve' });
  expect(town.told('ann').at(-1)).toBe('You voted for eve');
  expect(town.heard(null).at(-1)).toBe('ann voted for eve');
  expect(town.act(0, { type: 'accuse', target: 1 }).code).toBe('not-asked');
});

test('a player named Abstain can be voted for', () => {
  const table = new TestTable(mafia, { players: ['ann', 'Abstain', 'cy', 'dee', 'eve'] });
  table.timeOut();
  table.timeOut();

  const namesakes = table.prompt(0).choices.filter(({ label }) => label === 'Abstain');
  expect(namesakes).toMatchObject([
    { key: choiceKeyOf(1), action: { target: 1 } },
    { key: 'abstain', action: { target: null } },
  ]);
});

test('more than half of the votes cast, abstentions aside, means a trial', () => {
  const town = accusing().play({ ann: 'eve', bob: 'eve', cy: 'ann', dee: 'Abstain' });
  expect(town.heard(null)).toContain('eve is on trial');
});

test('the most votes, without more than half, accuse nobody', () => {
  const town = accusing().play({ ann: 'eve', bob: 'eve', cy: 'ann', dee: 'bob' });
  expect(town.heard(null).slice(-2)).toEqual(['Nobody was executed', 'Night 2 begins']);
});

test('a tie is voted on again, among the tied', () => {
  const town = accusing().play({ ann: 'eve', bob: 'eve', cy: 'ann', dee: 'ann', eve: 'bob' });
  expect(town.labels('bob')).toEqual(['ann', 'eve', 'Abstain']);
  expect(town.labels('ann')).toEqual(['eve', 'Abstain']);

  expect(town.play({ bob: 'ann' }).heard(null)).toContain('ann is on trial');
});

test('five players get one vote each, twice: nobody dies', () => {
  const town = accusing().answer(RING).answer(RING);
  expect(town.heard(null).slice(-2)).toEqual(['Nobody was executed', 'Night 2 begins']);
  expect(town.alive).toHaveLength(5);
});

test('with revote off, a tie ends the day', () => {
  expect(accusing({ revote: false }).answer(RING).phase).toBe('Night 2');
});

test('a vote by or for the dead is refused, and not spent', () => {
  const town = new Town(FIVE).play({ ann: 'dee' }).play();

  expect(town.act(3, { type: 'accuse', target: 0 }).code).toBe('dead');
  expect(town.act(1, { type: 'accuse', target: 3 }).code).toBe('bad-target');
  expect(town.answer({ bob: 'ann' }).view(null).tally).toEqual([{ seat: 0, votes: 1 }]);
});

test('a vote from an earlier day or round answers no later prompt', () => {
  const town = accusing();
  const ids = [town.prompt(0).id, town.answer(RING).prompt(0).id];
  town.play();

  expect(town.act(0, { type: 'accuse', target: 1 }).code).toBe('wrong-phase');
  expect(new Set([...ids, town.skipTo('accusation').prompt(0).id]).size).toBe(3);
});

test('the accused may speak at the trial, and has no vote', () => {
  const town = accusing().play({ ann: 'eve' });

  expect(mafia.voice(town.state, 4).to).toBe('everyone');
  expect(town.act(4, { type: 'judge', isGuilty: false }).code).toBe('not-asked');
  expect(town.labels('bob')).toEqual(['Yes', 'No']);
});

test.each([
  [{ ann: 'Yes', bob: 'Yes', cy: 'No' }, 'eve was executed'],
  [{ ann: 'Yes', bob: 'Yes', cy: 'No', dee: 'No' }, 'Nobody was executed'],
  [{}, 'Nobody was executed'],
])('a trial of %j ends in "%s"', (votes, verdict) => {
  const town = accusing().play({ ann: 'eve' }).play(votes);
  expect(town.heard(null).slice(-2)).toEqual([verdict, 'Night 2 begins']);
});

test('with trial off, the accusation executes', () => {
  const town = accusing({ trial: false }, SEVEN).play({ ann: 'eve' });
  expect(town.heard(null).slice(-2)).toEqual(['eve was executed', 'Night 2 begins']);
  expect(town.view(null).verdict).toEqual({ day: 1, executed: 4 });
});

test('the dead may watch or leave, and nothing waits for them', () => {
  const town = new Town(FIVE).play({ ann: 'dee' });
  expect(town.prompt(3).choices).toMatchObject([
    { label: 'Watch' },
    { label: 'Leave', leaves: true },
  ]);

  town.answer({ ann: 'Pass', bob: 'Pass', cy: 'Pass', eve: 'Pass' });
  expect(town.phase).toBe('Day 1 · Accusation');
  expect(town.answer({ dee: 'Watch' }).prompt(3)).toBeNull();
});
