import { expect, test } from '@jest/globals';
import chalk from 'chalk';
import fc from 'fast-check';
import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { useState } from 'react';
import { styled } from '../drawing/index.ts';
import { InputProvider } from '../keys/input.tsx';
import { cellsOf } from '../terminal/cells.ts';
import { FakeTerminal } from '../testing/fake-terminal.ts';
import { settled, SMALL, TestScreen } from '../testing/screen.ts';
import { Canvas } from './canvas.tsx';
import { Clickable } from './clickable.tsx';
import { FullScreen } from './full-screen.tsx';
import { Shell } from './shell.tsx';

const SIZE = { columns: 100, rows: 30 };

/** The cells of the last frame, after drawing each of these in turn. */
async function cellsAfter(...trees) {
  chalk.level = 1;
  const terminal = new FakeTerminal(SIZE);
  const ink = render(<></>);
  for (const tree of trees) {
    await settled(() => ink.rerender(<InputProvider terminal={terminal}>{tree}</InputProvider>));
  }
  const lines = ink.lastFrame().split('\n');
  await settled(() => ink.unmount());
  ink.cleanup();
  return lines.map((line) => cellsOf(line, SIZE.columns, { hasColour: true, hasUnicode: true }));
}

const rows = fc
  .tuple(
    fc.constantFrom({}, { bold: true }, { colour: 'red', inverse: true }, { dim: true }),
    fc.constantFrom('', 'ann', 'a gap  ', '李明', '│ 🎲 é │', '████████'),
  )
  .map(([look, text]) => styled(look, text));
const canvases = fc
  .array(rows, { maxLength: 3 })
  .map((picture) => <Canvas key="canvas" size={{ columns: 8, rows: 3 }} picture={picture} />);

const texts = fc
  .record({
    box: fc.record({
      width: fc.integer({ min: 6, max: 14 }),
      height: fc.integer({ min: 3, max: 5 }),
      borderStyle: fc.constantFrom(undefined, 'round', 'bold'),
      borderColor: fc.constantFrom(undefined, 'cyan'),
      backgroundColor: fc.constantFrom(undefined, 'blue'),
      overflow: fc.constantFrom('visible', 'hidden'),
    }),
    shift: fc.constantFrom(0, -2),
    text: fc.record({
      color: fc.constantFrom(undefined, 'green'),
      bold: fc.boolean(),
      wrap: fc.constantFrom('wrap', 'truncate'),
      children: fc.constantFrom('ann', 'é › ●', 'a line that is too long for its box'),
    }),
  })
  .map(({ box, shift, text }) => (
    <Box key="text" flexShrink={0} {...box}>
      <Box marginLeft={box.overflow === 'hidden' ? shift : 0}>
        <Text {...text} />
      </Box>
    </Box>
  ));

const groups = fc.record({
  style: fc.record({
    display: fc.constantFrom('flex', 'flex', 'none'),
    flexDirection: fc.constantFrom('row', 'row-reverse'),
    justifyContent: fc.constantFrom('flex-start', 'flex-end'),
    marginLeft: fc.nat(3),
    marginTop: fc.nat(2),
    columnGap: fc.nat(2),
  }),
  tiles: fc.array(fc.oneof(canvases, texts), { maxLength: 4 }),
});

function arranged(layout) {
  return layout.map(({ style, tiles }, group) => (
    <Box key={group} flexShrink={0} {...style}>
      {tiles.map((tile, place) => (
        <Box key={place}>{tile}</Box>
      ))}
    </Box>
  ));
}

test('a full screen shows what Ink would draw by itself, whatever it showed before', async () => {
  const layouts = fc.array(groups, { maxLength: 4 });
  const inFull = (layout) => <FullScreen size={SIZE}>{arranged(layout)}</FullScreen>;

  await fc.assert(
    fc.asyncProperty(layouts, layouts, async (earlier, layout) => {
      const byInk = await cellsAfter(
        <Box flexDirection="column" width={SIZE.columns} height={SIZE.rows}>
          {arranged(layout)}
        </Box>,
      );
      expect(await cellsAfter(inFull(earlier), inFull(layout))).toEqual(byInk);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

test('text that covers half of a wide character leaves a blank for the other half', async () => {
  const [cells] = await cellsAfter(
    <FullScreen size={SIZE}>
      <Text>李明李明</Text>
      <Box position="absolute" marginLeft={3}>
        <Text>ab</Text>
      </Box>
    </FullScreen>,
  );

  expect(cells.slice(0, 8).map(({ text }) => text)).toEqual([
    '李',
    '',
    ' ',
    'a',
    'b',
    ' ',
    '明',
    '',
  ]);
});

function Counter() {
  const [count, setCount] = useState(0);
  return (
    <Box borderStyle="round" flexDirection="column" width={16} marginLeft={2} paddingX={1}>
      <Text>The bell rang {count} times</Text>
      <Clickable onClick={() => setCount(count + 1)}>
        <Text color="green">Ring</Text>
      </Clickable>
    </Box>
  );
}

test('a pane of Box and Text has its border, wraps its words and takes a click', async () => {
  const screen = new TestScreen(SMALL);
  await screen.mount((terminal) => (
    <Shell terminal={terminal} onExit={() => {}}>
      {() => <Counter />}
    </Shell>
  ));

  await screen.click('bell');
  await screen.click('Ring');

  expect(screen.text.split('\n').slice(0, 5)).toEqual([
    '  ╭──────────────╮',
    '  │ The bell     │',
    '  │ rang 1 times │',
    '  │ Ring         │',
    '  ╰──────────────╯',
  ]);
  expect(screen.frame).toContain('\x1b[32mRing');
  await screen.close();
});
