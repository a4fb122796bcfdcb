import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf, matchOf, must } from '../../testing/rooms.ts';
import { LARGE } from '../../testing/screen.ts';

const { openApp } = screens();

function mafiaLobby(players = 7) {
  const room = lobbyOf(players);
  must(room.command('ann', { type: 'chooseGame', game: 'mafia' }));
  return room;
}

async function clickThrough(screen, ...labels) {
  for (const label of labels) await screen.click(label);
}

/** ann cracks the code at once, and everyone else forfeits. */
function playCodebreaker(room, others) {
  must(room.choose('ann', '3'));
  must(room.write('ann', room.room.running.match.state.code));
  for (const name of others) must(room.choose(name, 'Forfeit'));
}

test.each([
  ['a new room', () => lobbyOf(1), 'ann', ''],
  ["the host's lobby", mafiaLobby, 'ann', ''],
  ["a guest's lobby", mafiaLobby, 'cy', ''],
  ['a crowded lobby', () => mafiaLobby(300), 'player299', ''],
  ["the host's menu", mafiaLobby, 'ann', '<escape>'],
  ["the host's menu in a match", () => matchOf('mafia', 7), 'ann', '<escape>'],
  ["a guest's menu", mafiaLobby, 'cy', '<escape>'],
  ['the help in a match', () => matchOf('bingo', 2), 'ann', '?'],
])('%s', async (_, roomOf, name, keys) => {
  const screen = await openApp(roomOf(), name);
  await screen.type(keys);
  expect(await screen.atBothSizes()).toMatchSnapshot();
});

test('Enter alone takes a host from an empty room into a match with bots', async () => {
  const screen = await openApp(lobbyOf(1), 'ann');
  for (let press = 0; press < 4; press++) await screen.type('<enter>');
  expect(screen.text).toContain('Your Role');
});

test('the settings form edits a set-up, and quick presses add up', async () => {
  const room = mafiaLobby();
  const screen = await openApp(room, 'ann');
  await screen.click('Settings');
  await screen.type('<down><down><down><right><right>');
  expect(room.view('ann').options).toEqual({ godfather: 1 });
  expect(await screen.atBothSizes()).toMatchSnapshot();

  await screen.type('<left><left><up><right>');
  expect(room.view('ann').options).toMatchObject({ mafia: 0 });
  expect(screen.text).toContain('✗');
});

test.each([
  [['Pause'], { type: 'pause' }],
  [['Add 30 seconds'], { type: 'addTime', seconds: 30 }],
  [['Call the match off', 'Call the match off'], { type: 'callOff' }],
  [['Bots'], { type: 'addBots', count: 1 }],
  [['Private room'], { type: 'setPrivate', private: true }],
  [['People', 'bob'.padEnd(45), 'Mute'], { type: 'mute', name: 'bob', muted: true }],
  [['People', 'bob'.padEnd(45), 'Kick', 'Kick'], { type: 'kick', name: 'bob' }],
  [['People', 'bob'.padEnd(45), 'Make host', 'Make host'], { type: 'handOver', name: 'bob' }],
  [['People', 'away · seated', 'Let a bot stand in'], { type: 'standIn', name: 'cy' }],
])('the menu path %j gives its command', async (labels, command) => {
  const room = matchOf('mafia', 7);
  must(room.drop('cy'));
  const screen = await openApp(room, 'ann', { size: LARGE });
  await screen.type('<escape>');
  await clickThrough(screen, ...labels);
  expect(screen.connection.sent).toEqual([command]);
  expect(screen.text).not.toContain('✗');
});

test('the people, and what can be done about one', async () => {
  const screen = await openApp(mafiaLobby(), 'ann');
  await screen.type('<escape>');
  await screen.click('People');
  expect(screen.text).toMatchSnapshot('people');
  await screen.type('<down><enter>');
  expect(screen.text).toMatchSnapshot('one');
});

test('a paused match says so, and can be resumed', async () => {
  const screen = await openApp(matchOf('mafia', 5), 'ann');
  await screen.type('<escape><down><enter>');
  expect(screen.text.split('\n')[0]).toContain('paused');
  await screen.type('<escape><down><enter>');
  expect(screen.text.split('\n')[0]).not.toContain('paused');
});

test('the mouse can be turned off, and that is remembered', async () => {
  const screen = await openApp(lobbyOf(2), 'bob');
  expect(screen.terminal.isMouseOn).toBe(true);
  await clickThrough(screen, 'Esc menu', 'Mouse');
  expect(screen.terminal.isMouseOn).toBe(false);
  expect(screen.platform.preferences.mouse).toBe(false);
});

test("the streamer's switch hides the invitation code until a key is pressed", async () => {
  const room = lobbyOf(2);
  must(room.command('ann', { type: 'setPrivate', private: true }));
  const { invitation } = room.view('ann');
  const screen = await openApp(room, 'bob');
  expect(screen.text).toContain(invitation);

  await clickThrough(screen, 'Esc menu', "Streamer's switch");
  expect(screen.text).not.toContain(invitation);
  await screen.click('Copy the invitation');
  expect(screen.terminal.clipboard).toContain(invitation);
  await screen.type('<escape>');
  expect(screen.text).not.toContain(invitation);
  await screen.type('<f2>');
  expect(screen.text).toContain(invitation);
});

test('the results lead to a debrief and to a file, which an SSH guest is not offered', async () => {
  const room = matchOf('codebreaker', 2);
  playCodebreaker(room, ['bob']);
  const screen = await openApp(room, 'ann', {
    facts: { export: { file: { format: 'parlor-match' } } },
  });
  await screen.click('Export');
  expect(screen.text).toContain('Saved as ./parlor-codebreaker-1.json');
  expect([...screen.platform.files.values()]).toEqual(['{"format":"parlor-match"}\n']);
  await screen.click('Debrief');
  expect(await screen.atBothSizes()).toMatchSnapshot();

  const guest = await openApp(room, 'bob', { isGuest: true, size: LARGE });
  expect(guest.text).not.toContain('Export');
  await guest.type('<escape>');
  expect(guest.text).not.toContain('Export');
});

test('a night is planned, played, and ends on a podium and a recap', async () => {
  const room = lobbyOf(3);
  const screen = await openApp(room, 'ann');
  await screen.click('Plan a night');
  await screen.type('<down><enter><enter>');
  expect(await screen.atBothSizes()).toMatchSnapshot('planner');
  await screen.click('Begin the night');
  expect(await screen.atBothSizes()).toMatchSnapshot('lobby');

  for (const _ of ['first', 'second']) {
    await screen.type('<enter>');
    await screen.after(() => playCodebreaker(room, ['bob', 'cy']));
    await screen.type('p<enter>');
  }
  expect(await screen.atBothSizes()).toMatchSnapshot('podium');
  await screen.type('<enter>');
  expect(screen.terminal.clipboard).toContain('1. ann, 4 points');
  await screen.click('Show the recap');
  expect(screen.text).toMatchSnapshot('recap');
});

test('the menu shows in full the seal that the chat cuts short', async () => {
  const screen = await openApp(matchOf('codebreaker', 2), 'bob');
  const { text } = screen.connection.snapshot.lines.find((line) => line.text.startsWith('Deal'));
  const seal = text.slice(-64);
  await clickThrough(screen, 'Esc menu', 'Deal seals');
  expect(screen.text).toContain(seal.slice(0, 32));
  expect(screen.text).toContain(seal.slice(32));
  await screen.resize(LARGE);
  expect(screen.text).toContain(seal);
});

test('the leaderboard can be read without leaving the room', async () => {
  const top = [{ name: 'eve', rating: 1310, played: 12, won: 5 }];
  const screen = await openApp(mafiaLobby(), 'bob', {
    facts: { leaderboard: { top, yours: null } },
  });
  await clickThrough(screen, 'Esc menu', 'Leaderboard');
  expect(screen.text).toMatchSnapshot();
});

test('an option that is back at its default is not listed as changed', async () => {
  const room = mafiaLobby();
  const screen = await openApp(room, 'bob');
  const set = (value) => must(room.command('ann', { type: 'set', option: 'godfather', value }));
  await screen.after(() => set(1));
  expect(screen.text).toContain('Options: Godfathers 1');
  await screen.after(() => set('auto'));
  expect(screen.text).not.toContain('Options:');
});

test('a host who waits for someone who has dropped is offered a bot for them', async () => {
  const room = matchOf('codebreaker', 2);
  playCodebreaker(room, []);
  must(room.drop('bob'));
  const screen = await openApp(room, 'ann');
  await screen.click('Let a bot play for bob');
  expect(screen.connection.sent).toEqual([{ type: 'standIn', name: 'bob' }]);
  expect(screen.text).not.toContain('Let a bot');
});

test('the next game can be chosen during a match', async () => {
  const room = matchOf('codebreaker', 6);
  const screen = await openApp(room, 'ann');
  await clickThrough(screen, 'Esc menu', 'Choose the next game', 'Bingo');
  expect(room.view('ann')).toMatchObject({ game: 'bingo', match: { game: 'codebreaker' } });
});

test.each([
  { type: 'chooseGame', game: 'bluffer' },
  { type: 'planNight', games: ['mafia', 'bingo'] },
])("the host's $type takes everyone from the results to the lobby", async (command) => {
  const room = matchOf('mafia', 5);
  const screen = await openApp(room, 'bob');
  await screen.after(() => must(room.command('ann', { type: 'callOff' })));
  expect(screen.text).toContain('No result');
  await screen.after(() => must(room.command('ann', command)));
  expect(screen.text).toContain('Lobby queue');
});
