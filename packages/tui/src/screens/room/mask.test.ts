import { describe, expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import {
  allChoose,
  AWKWARD_NAMES,
  holdersOf,
  matchOf,
  must,
  namesIn,
} from '../../testing/rooms.ts';

const { openApp } = screens();
const streaming = { preferences: { streamer: true } };

test.each(['mafia', 'citizen'])(
  "a streaming %s's chat at night gets the same reply",
  async (role) => {
    const room = matchOf('mafia', 7);
    const screen = await openApp(room, holdersOf(room, role)[0], streaming);
    await screen.type('<tab>hello<enter>');
    expect(screen.text).toContain('Press F2 to chat now.');
    expect(screen.connection.sent).toEqual([]);
  },
);

test('a refusal that tells the role goes when the secrets are hidden again', async () => {
  const room = matchOf('mafia', 7);
  const screen = await openApp(room, holdersOf(room, 'citizen')[0], streaming);
  await screen.type('<f2><tab>hello<enter>');
  expect(screen.text).toContain('✗');
  await screen.type('<f2>');
  expect(screen.text).not.toContain('✗');
});

test("a whisper's words are hidden until F2", async () => {
  const room = matchOf('mafia', 7);
  allChoose(room, []);
  const [from, to] = holdersOf(room, 'mafia');
  must(room.command(from, { type: 'whisper', to, text: 'partner' }));
  const screen = await openApp(room, to, streaming);
  expect(screen.text).toContain(`${from} → you`);
  expect(screen.text).not.toContain('partner');
  await screen.type('<f2>');
  expect(screen.text).toContain('partner');
});

describe('a pick at night', () => {
  const chaos = () => matchOf('mafia', 7, { preset: 'chaos' });
  const keyOf = (room, name) => String(namesIn(room).indexOf(name) + 1);

  test('is made by key and Enter, with the role still hidden', async () => {
    const room = chaos();
    const [mafioso] = holdersOf(room, 'mafia');
    const [victim] = holdersOf(room, 'mayor');
    const screen = await openApp(room, mafioso, streaming);
    await screen.type('<enter><enter><right><enter>');
    expect(screen.connection.sent).toEqual([]);

    await screen.type(`${keyOf(room, victim)}<enter>`);
    expect(room.heard(mafioso)).toContain(`You chose to kill ${victim}`);
    expect(screen.text).toContain('Your role is hidden');
  });

  test('may be of nobody, for a vigilante', async () => {
    const room = chaos();
    const [vigilante] = holdersOf(room, 'vigilante');
    const screen = await openApp(room, vigilante, streaming);
    await screen.type('8<enter>');
    expect(room.heard(vigilante)).toContain('You chose to shoot nobody');
  });

  test('shows every key on a small screen, since the list cannot scroll', async () => {
    const room = matchOf('mafia', AWKWARD_NAMES, { preset: 'chaos' });
    const screen = await openApp(room, AWKWARD_NAMES[0], streaming);
    expect(screen.text).toContain('c Nob');
    await screen.type('2<enter>');
    expect(screen.text).toContain('c Nob');
  });

  test('looks the same whoever is picked, and whether or not the role allows it', async () => {
    const [mafioso, ally] = holdersOf(chaos(), 'mafia');
    const [victim] = holdersOf(chaos(), 'mayor');

    async function streamOf(target) {
      const room = chaos();
      const screen = await openApp(room, mafioso, streaming);
      const seen = [];
      for (const key of [keyOf(room, target), '<enter>']) {
        await screen.type(key);
        seen.push(screen.frame, screen.terminal.title, screen.terminal.rings);
      }
      return { seen, sent: screen.connection.sent };
    }

    const allowed = await streamOf(victim);
    const barred = await streamOf(ally);
    expect(barred.seen).toEqual(allowed.seen);
    expect([allowed.sent.length, barred.sent.length]).toEqual([1, 0]);
  });
});
