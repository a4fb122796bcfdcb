import { expect, test } from '@jest/globals';
import { caption, readScene, sceneOf } from '@parlor/core/scene';
import { screens } from '../testing/open-app.tsx';
import { Shell } from '../widgets/shell.tsx';
import { ScenePane } from './scene-pane.tsx';

const { open } = screens();

function show(scene, props = {}) {
  return open((terminal) => (
    <Shell terminal={terminal} onExit={() => {}}>
      {(size) => (
        <ScenePane
          size={size}
          title="Game"
          scene={scene}
          banner={{ phase: 'Round 1', timer: null, waiting: null }}
          seating={{ names: ['ann', 'bob'], seat: 0, tags: [] }}
          controls={null}
          now={() => 1000}
          isMasked={false}
          {...props}
        />
      )}
    </Shell>
  ));
}

test('a game without a scene is shown by its description', async () => {
  const screen = await show(sceneOf({ describe: () => ['first line', 'and a second'] }, null));
  expect(screen.text).toMatch(/first line[^]*and a second/);
});

test('a block of an unknown type shows its text', async () => {
  const screen = await show(readScene([{ type: 'hologram', text: 'A ship appears' }, 7]));
  expect(screen.text).toContain('A ship appears');
});

test('a block waits for its time', async () => {
  const screen = await show([caption('now', { showAt: 1000 }), caption('later', { showAt: 1001 })]);
  expect(screen.text).toContain('now');
  expect(screen.text).not.toContain('later');
});

test('a masked scene has one cover, and no secret of a block or a player', async () => {
  const players = [{ seat: 1, status: 'asleep', secret: { badges: [{ text: 'Spy' }] } }];
  const scene = [
    caption('You are the Spy', { isSecret: true, cover: 'Your role is hidden' }),
    caption('So is bob', { isSecret: true }),
    { type: 'players', players },
  ];
  const { text } = await show(scene, { isMasked: true });
  expect(text).toContain('Your role is hidden. F2 shows it.');
  expect(text).toMatch(/bob[^]*asleep/);
  expect(text).not.toMatch(/Spy|So is/);
});

test('where room is short, low blocks fold first and high ones never', async () => {
  const lines = (word) => Array.from({ length: 10 }, () => word);
  const { text } = await show([
    { type: 'text', lines: lines('extra'), priority: 'low' },
    { type: 'text', lines: lines('usual') },
    { type: 'text', lines: lines('vital'), priority: 'high' },
  ]);
  expect(text).toMatch(/usual[^]*vital/);
  expect(text).not.toContain('extra');
});

test('blocks with nothing in them are drawn without a fault', async () => {
  const { text } = await show([
    { type: 'text', kind: 'hero', lines: [] },
    { type: 'players', players: [] },
    { type: 'players', kind: 'checklist', players: [] },
    { type: 'grid', rows: [] },
    { type: 'cards', cards: [] },
    { type: 'table', columns: [], rows: [] },
    { type: 'track', steps: [] },
    { type: 'tokens', kind: 'rolls', tokens: [] },
    caption('still here'),
  ]);
  expect(text).toContain('still here');
});
