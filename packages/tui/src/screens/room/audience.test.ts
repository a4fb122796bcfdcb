import { describe, expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { allChoose, holdersOf, matchOf, must } from '../../testing/rooms.ts';

const { openApp } = screens();

async function mafiaAtNight() {
  const room = matchOf('mafia', 7);
  const [name] = holdersOf(room, 'mafia');
  const townHeard = () => room.heard(holdersOf(room, 'nurse')[0]).join('\n');
  return { room, townHeard, screen: await openApp(room, name) };
}

describe('a line begun for the mafia', () => {
  test('stays a draft at dawn, until a second Enter', async () => {
    const { room, screen, townHeard } = await mafiaAtNight();
    await screen.type('<tab>get the');
    await screen.after(() => room.wait(45));
    await screen.type(' nurse<enter>');
    expect(screen.connection.sent).toEqual([]);
    expect(screen.text).toContain('Not sent: everyone would');
    expect(screen.text).toContain('› get the nurse');
    await screen.type('<enter>');
    expect(townHeard()).toContain('get the nurse');
  });

  test('is refused by the room when dawn has not reached the screen', async () => {
    const { room, screen, townHeard } = await mafiaAtNight();
    await screen.type('<tab>get the nurse');
    room.wait(45);
    await screen.type('<enter>');
    expect(townHeard()).not.toContain('get the nurse');
    expect(screen.text).toContain('› get the nurse');
    expect(screen.text).toContain('Not sent: everyone would');
  });

  test('is still theirs when it is recalled by day', async () => {
    const { room, screen } = await mafiaAtNight();
    await screen.type('<tab>get the nurse<enter>');
    await screen.after(() => room.wait(45));
    await screen.click('Chat');
    await screen.type('<up><enter>');
    expect(screen.connection.sent).toHaveLength(1);
  });
});

test('a line begun for those who have finished stays a draft when the match ends', async () => {
  const room = matchOf('codebreaker', 2);
  must(room.choose('ann', '3'));
  const screen = await openApp(room, 'ann');
  await screen.type('f<enter>');
  await screen.type('bob is slow');
  await screen.after(() => must(room.choose('bob', 'Forfeit')));
  await screen.type('<enter>');
  expect(screen.text).toContain('Not sent: everyone would');
  expect(screen.connection.sent).toMatchObject([{ type: 'choose' }]);
});

describe('an answer', () => {
  test('that is late is not said, casts no vote, and can be recalled', async () => {
    const room = matchOf('mafia', 5);
    allChoose(room, holdersOf(room, 'nurse'));
    const screen = await openApp(room, 'ann');
    await screen.type('I suspect seat ');
    await screen.after(() => room.wait(90));
    await screen.type('2<enter>');
    expect(screen.text).toContain('too late');
    await screen.type('<tab><up>');
    expect(screen.text).toContain('› I suspect seat 2');
    expect(screen.connection.sent).toEqual([]);
  });

  test('is not taken for the next question that takes text', async () => {
    const room = matchOf('bluffer', 3);
    const screen = await openApp(room, 'ann');
    const first = room.view('ann').prompt.id;
    await screen.type('a fib');
    await screen.after(() => {
      while (!room.view('ann').prompt?.text || room.view('ann').prompt.id === first) room.wait(1);
    });
    await screen.type('<enter>');
    expect(screen.text).toContain('too late');
    expect(screen.connection.sent).toEqual([]);
  });

  test('is never a whisper typed in the wrong field', async () => {
    const screen = await openApp(matchOf('bluffer', 3), 'ann');
    await screen.type('/w bob psst<enter>');
    expect(screen.connection.sent).toEqual([]);
  });
});

test.each(['quite good', 'pq', 'good 1', 'q 2'])(
  '"%s" at a list of choices is chat',
  async (text) => {
    const room = matchOf('codebreaker', 1);
    must(room.choose('ann', '3'));
    must(room.choose('ann', 'Forfeit'));
    const screen = await openApp(room, 'ann');
    await screen.type(`${text}<enter>`);
    expect(screen.connection.sent).toEqual([{ type: 'say', text }]);
  },
);
