import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { AWKWARD_NAMES, matchOf, must } from '../../testing/rooms.ts';

const { openApp } = screens();

function guessing(length = '4', names = ['ann', 'bob', 'cy']) {
  const room = matchOf('codebreaker', names);
  must(room.choose(names[0], length));
  must(room.join('zoe'));
  return room;
}

const codeOf = (room) => room.room.running.match.state.code;

test.each(['ann', 'bob'])('choosing the length, as %s', async (name) => {
  const screen = await openApp(matchOf('codebreaker', 3), name);
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test.each(['ann', 'zoe'])('guessing, as %s', async (name) => {
  const room = guessing();
  for (const digits of ['0123', '4567', '8901']) must(room.write('ann', digits));
  must(room.write('bob', codeOf(room)));
  expect(await (await openApp(room, name)).atBothSizes()).toMatchSnapshot();
});

test('cracked while the others guess, the results, and the final board', async () => {
  const room = guessing();
  must(room.command('zoe', { type: 'leave' }));
  const screen = await openApp(room, 'ann');
  await screen.type('0123<enter>');
  await screen.type(`${codeOf(room)}<enter>`);
  expect(await screen.atBothSizes()).toMatchSnapshot('cracked');

  await screen.after(() => ['bob', 'cy'].map((name) => room.choose(name, 'Forfeit')));
  expect(await screen.atBothSizes()).toMatchSnapshot('results');
  await screen.click('Final board');
  expect(await screen.atBothSizes()).toMatchSnapshot('final board');
});

test('eight digits fit beside rivals with long names', async () => {
  const [you] = AWKWARD_NAMES;
  const room = guessing('8', AWKWARD_NAMES.slice(0, 3));
  must(room.write(you, '01234567'));
  expect(await (await openApp(room, you)).atBothSizes()).toMatchSnapshot();
});

test('a refused guess is explained and stays in the field', async () => {
  const screen = await openApp(guessing(), 'ann');
  await screen.type('1123<enter>');
  expect(screen.text).toContain("The code's digits all differ");
  expect(screen.text).toContain('› 1123');
  expect(screen.text).toContain('10 of 10 left');
});

test('digits are struck out by key and by click, and the guess is left alone', async () => {
  const screen = await openApp(guessing(), 'ann');
  await screen.type('12x34');
  await screen.click(' 7  8');
  expect(screen.text).toContain('0  1  2  ×  4  5  6  ×  8  9');
  expect(screen.text).toContain('› 124');
});

test('f forfeits only with a second key', async () => {
  const room = guessing();
  const screen = await openApp(room, 'ann');
  await screen.type('f');
  expect(screen.text).toContain('Enter confirms: Forfeit');
  expect(screen.connection.sent).toEqual([]);
  await screen.type('<enter>');
  expect(screen.connection.sent).toMatchObject([{ type: 'choose', choice: 'f' }]);
});

test('a pasted f never forfeits, even when Enter follows', async () => {
  const room = guessing();
  const screen = await openApp(room, 'ann');
  await screen.paste('f\n');
  await screen.type('<enter>');
  expect(screen.text).toContain('Use only the digits');
  expect(room.view('ann').prompt).not.toBeNull();
});

test('a guess shows on its line of the board as it is typed', async () => {
  const screen = await openApp(guessing(), 'ann');
  await screen.type('0123<enter>');
  await screen.type('4-5');
  expect(screen.text).toContain('2▸ 4 5 · ·');
});
