import { expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, boardFor, lobbyOf, matchOf, must, namesIn } from '../../testing/rooms.ts';
import { NARROW, SMALL } from '../../testing/screen.ts';

const { openApp } = screens();

const statementOf = (name) => `I have watched them all day, says ${name}, and I trust nobody.`;

/** Twelve players, of whom all the living have made a statement. */
function crowdedVote() {
  const room = matchOf('mafia', 12);
  room.waitUntil(() => boardFor(room, 'ann').phase.kind === 'statements');
  const speakers = namesIn(room).filter((name) => room.view(name).prompt?.text);
  for (const name of speakers) must(room.write(name, statementOf(name)));
  return { room, speakers };
}

test.each(GAMES.map(({ id }) => id))(
  '%s shows its first questions whole at 44x20',
  async (game) => {
    const room = lobbyOf(1);
    must(room.command('ann', { type: 'chooseGame', game }));
    must(
      room.command('ann', { type: 'addBots', count: room.sceneView('ann').table.idealSeats - 1 }),
    );
    room.command('ann', { type: 'start' });
    const screen = await openApp(room, 'ann', { size: NARROW });

    await screen.after(() =>
      room.waitUntil(() => room.view('ann').match && room.view('ann').prompt),
    );
    const { choices, text } = room.sceneView('ann').prompt;
    expect(screen.text).toContain('Your turn');
    for (const { label } of choices) expect(screen.text).toContain(label);
    expect(screen.text.includes('┃ › ')).toBe(text !== undefined);
  },
);

test('Tab goes round the panes of a narrow screen, and the prompt stays', async () => {
  const room = matchOf('codebreaker', 2);
  allChoose(room, []);
  const screen = await openApp(room, 'ann', { size: NARROW });
  await screen.after(() => must(room.command('bob', { type: 'say', text: 'good luck' })));
  expect(screen.text).toContain('Tab chat (1)');
  expect(screen.text).toContain('Notes');

  await screen.type('<tab>thanks<enter>');
  expect(screen.text).toMatch(/bob: good luck.*ann: thanks.*Your turn/s);
  await screen.type('<tab>');
  expect(screen.text).toMatch(/Rankings.*Your turn/s);
  await screen.type('<tab>');
  expect(screen.text).toMatch(/The code.*Your turn.*Tab chat {2}/s);
});

test('typing with nothing to answer brings up the chat of a narrow screen', async () => {
  const room = matchOf('pawns', 2);
  const waiting = namesIn(room).find((name) => !room.view(name).prompt);
  const screen = await openApp(room, waiting, { size: NARROW });
  expect(screen.text).not.toContain('Chat');
  await screen.type('hurry');
  expect(screen.text).toContain('› hurry');
});

test('the menu and the help fit a narrow screen', async () => {
  const screen = await openApp(matchOf('bingo', 2), 'ann', { size: NARROW });
  await screen.type('<escape>');
  expect(screen.text).toMatchSnapshot('menu');
  await screen.type('<escape><f1>');
  expect(screen.text).toMatchSnapshot('help');
});

test('F3 shows every statement of a full table beside the vote', async () => {
  const { room, speakers } = crowdedVote();
  const [voter] = speakers;
  const screen = await openApp(room, voter, { size: SMALL });
  await screen.type('<f3>');
  for (const name of speakers) expect(screen.text).toContain(`${name}: ${statementOf(name)}`);

  await screen.type('1<enter>');
  expect(boardFor(room, voter).phase.votes).toHaveLength(1);
  await screen.type('<f3>');
  expect(screen.text).toContain('Town');
});

test('statements that overflow a narrow screen scroll', async () => {
  const { room, speakers } = crowdedVote();
  const screen = await openApp(room, speakers[0], { size: NARROW });
  await screen.type('<f3>');
  expect(screen.text).not.toContain(`${speakers.at(-1)}: I have`);
  await screen.type('<pagedown><pagedown><pagedown>');
  expect(screen.text).toContain(`${speakers.at(-1)}: I have`);
});

test('twelve players have twelve colours', async () => {
  const screen = await openApp(matchOf('mafia', 12), 'ann');
  expect(new Set(screen.frame.match(/38;5;\d+/g)).size).toBe(12);
});

test('the lobby marks those whom the table has no seat for', async () => {
  const room = lobbyOf(14);
  must(room.command('ann', { type: 'chooseGame', game: 'mafia' }));
  const { text } = await openApp(room, 'ann');
  expect(text.match(/\d+(?= no seat)/g)).toEqual(['13', '14']);
});

test('the seal and the offer to start stay out of the chat', async () => {
  const room = matchOf('mafia', 5);
  expect(room.heard('ann').join()).toMatch(/start\?.*Deal sealed/);
  const { text } = await openApp(room, 'ann', { size: { columns: 120, rows: 40 } });
  expect(text).not.toMatch(/start\?|• Deal sealed/);
  expect(text).toMatch(/─ Deal sealed: \w{12} ─/);
});
