import { expect, test } from '@jest/globals';
import { screens } from '../../testing/open-app.tsx';
import { lobbyOf, must } from '../../testing/rooms.ts';
import { LARGE, NARROW } from '../../testing/screen.ts';

const { openApp } = screens();

async function openLarge(room, name) {
  const screen = await openApp(room, name);
  await screen.resize(LARGE);
  return screen;
}

async function clickThrough(screen, ...labels) {
  for (const label of labels) await screen.click(label);
}

test('the planner says who would sit out, and saves an entry with its own set-up', async () => {
  const room = lobbyOf(4);
  const screen = await openLarge(room, 'ann');
  await clickThrough(screen, 'Plan a night', 'Pawn race', 'Bluffer');
  expect(screen.text).toContain('Pawn race: cy and dee would sit out');

  await clickThrough(screen, '2. Bluffer', 'Questions', 'Places (3)', 'Play it earlier');
  await clickThrough(screen, '2. Pawn race', 'Take it off', 'Save it');
  await screen.type('short<enter>');
  await screen.resize(NARROW);
  expect(screen.text).toContain('everybody plays');
  expect(room.room.library.nights).toEqual([
    { name: 'short', entries: [{ game: 'bluffer', options: { questions: 4 }, packs: ['Places'] }] },
  ]);
});

test("a week later, Enter alone begins a club's last night again", async () => {
  const room = lobbyOf(2);
  must(room.command('ann', { type: 'setClub', on: true }));
  must(room.command('ann', { type: 'planNight', games: ['pawns'] }));
  must(room.command('ann', { type: 'start' }));
  room.waitUntil(() => !room.room.running);
  for (const name of ['bob', 'ann']) must(room.command(name, { type: 'leave' }));
  must(room.join('ann'));

  const screen = await openApp(room, 'ann');
  await screen.type('<enter>');
  expect(room.room.night).toMatchObject({ games: ['pawns'], isOver: false });
});

test('a member adds a question, cannot pick packs, and withdraws it', async () => {
  const room = lobbyOf(2);
  const screen = await openLarge(room, 'bob');
  await clickThrough(screen, 'Esc menu', 'Packs', 'Add a question');
  await screen.type('Who built the ark?<enter><enter>');
  expect(screen.text).toContain('Write something first.');
  await screen.type('Noah<enter><enter>');
  expect(room.room.library.items[0].values).toEqual(['Who built the ark?', 'Noah', '']);
  expect(screen.text).not.toContain('Pick the');

  await clickThrough(screen, 'Who built', 'Who built');
  expect(room.room.library.items).toEqual([]);
});
