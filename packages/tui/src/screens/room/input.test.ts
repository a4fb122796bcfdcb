import { describe, expect, test } from '@jest/globals';
import { refuse } from '@parlor/core';
import { screens } from '../../testing/open-app.tsx';
import {
  allChoose,
  AWKWARD_NAMES,
  holdersOf,
  lobbyOf,
  matchOf,
  must,
} from '../../testing/rooms.ts';
import { LARGE } from '../../testing/screen.ts';

const { openApp } = screens();

/** A day of Mafia on which nobody has died. */
function morning() {
  const room = matchOf('mafia', 5);
  allChoose(room, holdersOf(room, 'nurse'));
  return room;
}

describe('the focus', () => {
  test('stays in a chat draft when a prompt appears in mid-sentence', async () => {
    const room = lobbyOf(3);
    const screen = await openApp(room, 'bob');
    await screen.type('I pick ');
    await screen.after(() => room.command('ann', { type: 'start', game: 'bluffer' }));
    expect(screen.text).toContain('Tab to answer');
    await screen.type('1 of these<enter>');
    expect(screen.connection.sent).toEqual([{ type: 'say', text: 'I pick 1 of these' }]);
  });

  test('goes to a new prompt otherwise, with the bell and the title', async () => {
    const room = lobbyOf(3);
    const screen = await openApp(room, 'bob');
    expect(screen.terminal.rings).toBe(0);
    await screen.after(() => room.command('ann', { type: 'start', game: 'bluffer' }));
    expect(screen.terminal).toMatchObject({ rings: 1, title: 'Your turn · Parlor · friday' });
    await screen.type('a fib<enter>');
    expect(screen.connection.sent).toMatchObject([{ type: 'write', text: 'a fib' }]);
    expect(screen.terminal.title).toBe('Parlor · friday');
  });

  test('goes back to the chat when the last choice is gone', async () => {
    const room = matchOf('bluffer', 3);
    const screen = await openApp(room, 'ann');
    await screen.type('a fib<enter>');
    await screen.after(() => room.drop('bob'));
    await screen.click('Let a bot play for bob');
    await screen.type('hello<enter>');
    expect(screen.connection.sent.at(-1)).toEqual({
      type: 'say',
      text: 'hello',
    });
  });

  test('moves with Tab within one chunk, and with a click', async () => {
    const screen = await openApp(morning(), 'ann');
    await screen.type('one<tab>two<tab> more');
    await screen.click('Chat');
    await screen.type('!');
    expect(screen.text).toContain('› one more');
    expect(screen.text).toContain('› two!');
  });
});

describe('a final act', () => {
  test.each(['2', '<enter>', '<right><right>'])('is not made by %s alone', async (keys) => {
    const screen = await openApp(matchOf('mafia', 5), 'ann');
    await screen.type(keys);
    expect(screen.connection.sent).toEqual([]);
    await screen.type('<enter><enter>');
    expect(screen.connection.sent).toMatchObject([{ type: 'choose' }]);
  });

  test('such as leaving a match is confirmed first', async () => {
    const screen = await openApp(matchOf('mafia', 5), 'bob');
    await screen.type('<escape><end><up><enter>');
    expect(screen.connection.sent).toEqual([]);
    await screen.type('<enter>');
    expect(screen.connection.sent).toEqual([{ type: 'leave' }]);
  });
});

describe('after a match', () => {
  async function ended() {
    const room = matchOf('codebreaker', 1);
    must(room.choose('ann', '3'));
    must(room.choose('ann', 'Forfeit'));
    return { room, screen: await openApp(room, 'ann') };
  }

  test('p plays again and q quits', async () => {
    const again = await ended();
    await again.screen.type('p<enter>');
    expect(again.screen.text).toContain('Starts in');
    const quit = await ended();
    await quit.screen.type('q<enter>');
    expect(quit.screen.text).toContain('Quick play');
  });

  test('a pasted q is chat, as is a q typed there', async () => {
    const { screen } = await ended();
    await screen.paste('q');
    await screen.type('q');
    expect(screen.connection.sent).toEqual([]);
    expect(screen.text).toContain('› qq ');
  });
});

describe('the chat', () => {
  test('whispers with /w, and never says a mistyped whisper aloud', async () => {
    const screen = await openApp(lobbyOf(3), 'bob');
    await screen.type('/w cy psst, over here<enter>/wcy oops<enter>');
    expect(screen.connection.sent).toEqual([
      { type: 'whisper', to: 'cy', text: 'psst, over here' },
    ]);
    expect(screen.text).toContain('you → cy: psst');
    expect(screen.text).toContain('› /wcy oops');
  });

  test('gives a refused line back, with the reason', async () => {
    const room = matchOf('mafia', 5);
    const screen = await openApp(room, holdersOf(room, 'nurse')[0]);
    await screen.type('<tab>hello?<enter>');
    expect(screen.text).toContain('The town is asleep');
    expect(screen.text).toContain('› hello?');
  });

  test('refuses a huge paste before it reaches the daemon', async () => {
    const screen = await openApp(lobbyOf(2), 'bob');
    await screen.paste('spam '.repeat(100_000));
    await screen.type('<enter>');
    expect(screen.text).toContain('limit is 500');
    expect(screen.connection.sent).toEqual([]);
  });

  test('recalls earlier lines, and then the draft', async () => {
    const screen = await openApp(lobbyOf(2), 'bob');
    await screen.type('one<enter>two<enter>thr<up><up>');
    expect(screen.text).toContain('› one');
    await screen.type('<down><down>');
    expect(screen.text).toContain('› thr');
  });

  test('scrolls by wheel and by key, and holds still while new lines come', async () => {
    const room = matchOf('bluffer', AWKWARD_NAMES);
    const say = (text) => must(room.command(AWKWARD_NAMES[1], { type: 'say', text }));
    for (let line = 1; line <= 200; line++) say(`#${line}.`);
    const screen = await openApp(room, AWKWARD_NAMES[0]);
    const shown = () => screen.text.match(/#\d+/g);
    expect(shown().at(-1)).toBe('#200');

    await screen.wheel('up', '#200');
    const scrolled = shown();
    expect(scrolled).not.toContain('#200');
    await screen.after(() => say('#201.'));
    expect(shown()).toEqual(scrolled);
    await screen.type('<pagedown>');
    expect(shown().at(-1)).toBe('#201');
  });

  test('keeps the cursor at the caret among wide and combining characters', async () => {
    const screen = await openApp(lobbyOf(2), 'bob');
    await screen.type('王e\u0301明x<left><left>');
    const { column, row } = screen.find('› 王');
    expect(screen.terminal.cursor).toEqual({ column: column + 5, row });
    await screen.type('<escape>');
    expect(screen.terminal.cursor).toBeNull();
  });

  test('a typed key changes one row', async () => {
    const screen = await openApp(lobbyOf(2), 'bob', { size: LARGE });
    const before = screen.frame.split('\n');
    await screen.type('a');
    expect(screen.frame.split('\n').filter((line, index) => line !== before[index])).toHaveLength(
      1,
    );
  });
});

describe('a draft is kept', () => {
  test('while the window is too small, when keys do nothing', async () => {
    const screen = await openApp(morning(), 'ann', { size: LARGE });
    await screen.type('half a thought');
    const before = screen.text;
    await screen.resize({ columns: 50, rows: 15 });
    await screen.type('xyz<enter>');
    expect(screen.text).toMatchSnapshot();
    expect(screen.terminal.cursor).toBeNull();
    await screen.resize(LARGE);
    expect(screen.text).toBe(before);
  });

  test.each(['<f1>', '<escape>'])('behind what %s opens', async (key) => {
    const screen = await openApp(morning(), 'ann');
    await screen.type(`half${key}xyz<escape> a thought`);
    expect(screen.text).toContain('› half a thought');
  });

  test('while the connection is lost', async () => {
    const screen = await openApp(morning(), 'ann');
    await screen.type('half a thought');
    await screen.after(() => (screen.connection.link = { state: 'retrying', attempt: 3 }));
    expect(await screen.atBothSizes()).toMatchSnapshot();
  });
});

test('Enter still works after the marked choice has given way to another', async () => {
  const screen = await openApp(lobbyOf(2), 'bob');
  await screen.click('Sit out');
  await screen.type('<enter><enter>');
  expect(screen.connection.sent).toEqual([{ type: 'sitOut' }, { type: 'queue' }]);
});

test('a goodbye gives its reason', async () => {
  const screen = await openApp(lobbyOf(1), 'ann');
  const reason = refuse('replaced', 'You connected from somewhere else.');
  await screen.after(() => (screen.connection.link = { state: 'closed', reason }));
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test.each([
  ['leaves a lobby', lobbyOf(5), [{ type: 'leave' }]],
  ['keeps a seat', matchOf('mafia', 5), []],
])('Ctrl-C exits at any size, and %s', async (_, room, sent) => {
  const screen = await openApp(room, 'bob', { size: { columns: 20, rows: 5 } });
  await screen.type('<ctrl-c>');
  expect(screen.connection.sent).toEqual(sent);
  expect(screen.hasExited).toBe(true);
});

test('a pasted f that comes back refused still does not forfeit', async () => {
  const room = matchOf('codebreaker', 2);
  must(room.choose('ann', '3'));
  const screen = await openApp(room, 'bob');
  await screen.paste('f');
  await screen.type('<enter>');
  await screen.type('<enter>');
  expect(screen.connection.sent.map(({ type }) => type)).toEqual(['write', 'write']);
});
