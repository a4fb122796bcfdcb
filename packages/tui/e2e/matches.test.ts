import { expect, test } from '@jest/globals';
import { machines } from './testing/machine.ts';
import { KEYS } from './testing/pty.ts';
import { setTable } from './testing/table.ts';

const newMachine = machines();

/** Marks the first choice and takes it. In a text field it says "x". */
function takeTheFirst(player) {
  if (/Tab to answer/.test(player.text)) player.type(KEYS.ctrlU, KEYS.tab);
  else if (/Whom do you suspect, and/.test(player.text)) player.type('x', KEYS.enter);
  else if (!/\bLeave\b/.test(player.text)) player.type(KEYS.enter, KEYS.enter);
}

/** Plays as ann, who acts whenever the prompt pane asks, and returns what the game log saw. */
async function play(game, act) {
  const machine = newMachine();
  const table = await setTable(machine, game);
  const ann = machine.tui(table.argsFor('ann'));
  await table.start('ann');
  await ann.keep(() => {
    // Keys that come just after a prompt has closed land in the chat, which then keeps the focus.
    if (/Tab to answer/.test(ann.text)) ann.type(KEYS.ctrlU, KEYS.tab);
    else if (/Too late/.test(ann.text)) ann.type(KEYS.ctrlU);
    else if (/Your turn/.test(ann.text)) act(ann, table);
  }, table.isOver);
  await ann.until(/Results|Match over/);
  return table.deedsOf('ann');
}

test('a newcomer goes from the menu to the end of a Mafia match with bots', async () => {
  const ann = newMachine().tui(['--speed', '60']);
  await ann.until(/Play with bots/);
  ann.type(KEYS.enter, KEYS.enter, 'ann', KEYS.enter);
  await ann.until(/Night \d|Day \d/);
  await ann.keep(
    () => /Your turn|Too late/.test(ann.text) && takeTheFirst(ann),
    () => /Town wins|Mafia wins|Draw/.test(ann.text),
  );
  ann.type(KEYS.ctrlC);

  expect(await ann.exited).toBe(0);
  expect(ann.isHandedBack).toBe(true);
});

test('a burst of hundreds of keys is taken one by one', async () => {
  const ann = newMachine().tui(['play', 'mafia', '--name', 'ann']);
  await ann.until(/Your Role/);
  ann.type(['1', KEYS.enter, KEYS.enter].join('').repeat(100), KEYS.tab.repeat(100), '\x1bOP');
  await ann.until(/How to play|met a fault/);

  expect(ann.text).toContain('How to play');
});

test('five people at five terminals play Mafia on one daemon', async () => {
  const machine = newMachine();
  const table = await setTable(machine, 'mafia', 0);
  const names = ['ann', 'bob', 'cy', 'dee', '李明'];
  const players = names.map((name) => machine.tui(table.argsFor(name)));
  await table.start(...names);
  await Promise.all(players.map((player) => player.until(/Your Role: \w+/)));
  const roles = players.map(({ text }) => /Your Role: (\w+)/.exec(text)[1]);

  const act = (player) => /Your turn|Too late/.test(player.text) && takeTheFirst(player);
  await Promise.all(players.map((player) => player.keep(() => act(player), table.isOver)));
  await Promise.all(
    players.map((player) => player.until(new RegExp(table.room().results.headline))),
  );

  expect(roles.sort((a, b) => a.localeCompare(b)).join(' ')).toBe(
    'Citizen Citizen Detective Mafia Nurse',
  );
  for (const name of names) expect(table.deedsOf(name)).toContain('Night pick made');
}, 120_000);

test('Codebreaker is played with a click and typed guesses', async () => {
  let guesses = 0;
  const deeds = await play('codebreaker', (ann) => {
    if (/How many digits/.test(ann.text)) ann.click(/(?<=\s)3(?=\s+4\s)/);
    else ann.type(KEYS.ctrlU, `${(guesses++ % 7) + 1}0${8 + (guesses % 2)}`, KEYS.enter);
  });

  expect(deeds).toEqual(expect.arrayContaining(['Code length chosen', 'Guess made']));
});

test('Bluffer is played with pasted lies and numbered picks', async () => {
  const deeds = await play('bluffer', (ann) => {
    if (/Write a lie/.test(ann.rows[0])) ann.type('\x1b[200~a rubber duck\x1b[201~', KEYS.enter);
    else ann.type('1', KEYS.enter);
  });

  expect(deeds.filter((deed) => /Lie written|Answer picked/.test(deed))).toHaveLength(6);
});

test('the pawn race is played with the Roll button and the arrow keys', async () => {
  const deeds = await play('pawns', (ann) => {
    if (/steps? left/.test(ann.text)) ann.type(KEYS.up, KEYS.down);
    else ann.click(/Roll \]/);
  });

  expect(deeds).toEqual(expect.arrayContaining(['Die rolled', 'Pawn moved']));
});

test('Bingo is played by typing each ball', async () => {
  const typed = new Set();
  const deeds = await play('bingo', (ann) => {
    const ball = ann.text.match(/(?<=Drawing: )\w+/g)?.find((each) => !typed.has(each));
    if (!ball) return;
    typed.add(ball);
    ann.type(KEYS.ctrlU, ball, KEYS.enter);
  });

  expect(deeds).toContain('Number marked');
});
