import { expect, test } from '@jest/globals';
import { mafia } from './index.ts';
import { FIVE, SEVEN, Town } from './testing/town.ts';

const secondsLeft = (town) => town.view(null).timer.seconds;
const voting = (options) => new Town(FIVE, { changeVotes: true, ...options }).skipTo('accusation');
const writeWill = (town, seat, text) => town.act(seat, mafia.will(town.view(seat)).write(text));

test('the first day has talk and no vote, and then night 1 begins', () => {
  const town = new Town(FIVE, { firstDay: true });
  expect([town.phase, mafia.voice(town.state, 3).to]).toEqual(['First day', 'everyone']);

  town.timeOut();
  expect([town.phase, town.alive.length]).toEqual(['Night 1', 5]);
});

test('a discussion ends once more than half of the living are ready', () => {
  const town = new Town(FIVE, { discussion: true }).play({ ann: 'eve' }).skipTo('discussion');
  expect(town.answer({ ann: 'Ready', bob: 'Ready' }).phase).toBe('Day 1 · Discussion');
  expect(town.answer({ cy: 'Ready' }).phase).toBe('Day 1 · Accusation');
});

test('a vote can be moved and withdrawn', () => {
  const town = voting().answer({ ann: 'bob' }).answer({ ann: 'cy' });
  expect(town.view(null).tally).toEqual([{ seat: 2, votes: 1 }]);

  town.answer({ ann: 'Withdraw' });
  expect(town.view(null).tally).toEqual([]);
  expect(town.labels('ann')).not.toContain('Withdraw');
});

test('the same vote again asks nothing new', () => {
  const town = voting().answer({ ann: 'bob' });
  const { id } = town.prompt(0);
  expect(town.answer({ ann: 'bob' }).prompt(0).id).toBe(id);
});

test('a majority of the living starts a count, which stops if it breaks', () => {
  const town = voting().answer({ ann: 'eve', bob: 'eve' });
  expect(secondsLeft(town)).toBe(60);
  expect(secondsLeft(town.answer({ cy: 'eve' }))).toBe(5);
  expect(secondsLeft(town.answer({ cy: 'Withdraw' }))).toBe(60);

  town.answer({ dee: 'eve' }).timeOut();
  expect([town.phase, secondsLeft(town)]).toEqual(['Day 1 · Trial', 60]);
  expect(secondsLeft(town.answer({ ann: 'Yes', bob: 'Yes', cy: 'Yes' }))).toBe(5);
});

test('a split vote of everyone leaves a longer count, and a leaver reopens it', () => {
  const town = voting().answer({ ann: 'bob', bob: 'cy', cy: 'dee', dee: 'eve', eve: 'ann' });
  expect(secondsLeft(town)).toBe(15);
  expect(secondsLeft(town.quit('dee'))).toBe(60);
});

test('nobody can give a verdict until the accused rests', () => {
  const town = new Town(FIVE, { defence: true }).skipTo('accusation').play({ ann: 'eve' });
  expect(town.prompt(0)).toBeNull();
  expect(town.act(0, { type: 'judge', isGuilty: true }).code).toBe('not-asked');
  expect(town.answer({ eve: 'Rest my case' }).labels('ann')).toEqual(['Yes', 'No']);
});

test('an accused who leaves during the defence ends the day', () => {
  const town = new Town(SEVEN, { defence: true }).skipTo('accusation').play({ ann: 'eve' });
  expect(town.quit('eve').phase).toBe('Night 2');
});

test('the latest will is read out at death, and cannot be changed afterwards', () => {
  const town = new Town(FIVE, { wills: true });
  writeWill(town, 2, 'No idea');
  writeWill(town, 2, 'It is ann');
  town.play({ ann: 'cy' });

  expect(town.heard(null).filter((line) => line.includes('will'))).toEqual([
    "cy's will: It is ann",
  ]);
  expect(mafia.will(town.view(2)).code).toBe('dead');
  expect(mafia.will(new Town(FIVE).view(2)).code).toBe('no-wills');
});

test('with deadSeeAll the dead see roles and picks, but not those who left', () => {
  const town = new Town(SEVEN, { deadSeeAll: true }).play({ ann: 'dee' }).quit('fay');
  town.skipTo('night').answer({ ann: 'eve' });

  expect(town.view(3).players.map(({ role }) => role)).toEqual(SEVEN);
  expect(town.told('dee').at(-1)).toBe('ann chose to kill eve');
  expect(town.view(5).phase.picks).toEqual([]);
});

test("the record has each day's votes, and no verdict before there is one", () => {
  const town = new Town(SEVEN).execute('eve', 'ann').skipTo('accusation').play({ bob: 'cy' });
  expect(mafia.record(town.view(null))).toMatchObject([
    { title: 'Day 1', lines: ['ann voted for eve', expect.anything(), 'eve was executed'] },
    { title: 'Day 2', lines: ['bob voted for cy'] },
    { title: 'Roles in play' },
  ]);
});
