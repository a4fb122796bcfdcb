import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { abilitiesOf } from './abilities.ts';
import { Painter } from './painter.ts';
import { Emulator } from './testing/emulator.ts';

const FULL = { hasColour: true, hasUnicode: true };
const SIZE = { columns: 24, rows: 4 };

function picture({ xterm }) {
  return Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from({ length: SIZE.columns }, (_, column) => {
      const cell = xterm.buffer.active.getLine(row).getCell(column);
      const marks = [cell.isBold(), cell.isDim(), cell.isInverse()].map(Boolean);
      return [cell.getChars() || ' ', cell.getFgColor(), cell.getBgColor(), ...marks].join();
    }),
  );
}

test('painting only the changes shows what printing the last frame would', async () => {
  const glyph = fc.constantFrom('a', 'b', ' ', ' ', '─', '漢', '字', 'e\u0301', '★', 'น้ำ', 'त्र');
  const style = fc.constantFrom('1', '2', '22', '7', '27', '31', '39', '44', '49', '0', '38;5;9');
  const piece = fc.oneof(
    glyph,
    glyph,
    style.map((code) => `\x1b[${code}m`),
  );
  const row = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''));
  const frames = fc.array(fc.array(row, { maxLength: SIZE.rows }), { minLength: 2, maxLength: 5 });

  await fc.assert(
    fc.asyncProperty(frames, async (sequence) => {
      const painter = new Painter(FULL);
      const [painted, printed] = [new Emulator(SIZE), new Emulator(SIZE)];
      const strokes = sequence.map((rows) => painter.paint(rows.join('\n'), SIZE));
      await painted.write(`debris\r\n\r\nmore\x1b[?7l${strokes.join('')}`);
      await printed.write(sequence.at(-1).join('\x1b[m\r\n'));

      expect(picture(painted)).toEqual(picture(printed));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('Thai and Hindi reach the screen whole, and the border stays in its column', async () => {
  const screen = new Emulator(SIZE);
  await screen.write(new Painter(FULL).paint('น้ำทำ│\nस्त्री│', SIZE));

  expect(screen.rows.slice(0, 2)).toEqual(['น้ำทำ│', 'स्त्री│']);
  expect([0, 1].map((row) => picture(screen)[row][4][0])).toEqual(['│', '│']);
});

test('a joined emoji that the terminal draws in parts does not wipe out the border', async () => {
  const [painter, screen] = [new Painter(FULL), new Emulator(SIZE)];
  await screen.write(painter.paint('  │', SIZE) + painter.paint('👨‍👩‍👧│', SIZE));

  expect(picture(screen)[0][2][0]).toBe('│');
});

test('a change of one cell writes that cell alone', () => {
  const painter = new Painter(FULL);
  painter.paint('top\n\x1b[31m│\x1b[39m hell   \x1b[31m│\x1b[39m', SIZE);

  expect(painter.paint('top\n\x1b[31m│\x1b[39m hello  \x1b[31m│\x1b[39m', SIZE)).toBe('\x1b[2;7Ho');
});

test('without colour or Unicode, bold stays and every column keeps its place', async () => {
  const painter = new Painter({ hasColour: false, hasUnicode: false });
  const screen = new Emulator(SIZE);
  await screen.write(painter.paint('╭─╮\n│\x1b[1m\x1b[31m\x1b[42m●○\x1b[0m Zoë 漢│', SIZE));

  expect(screen.rows.slice(0, 2)).toEqual(['+-+', '|@o Zoe ??|']);
  expect(picture(screen)[1][1]).toBe('@,-1,-1,true,false,false');
});

test('a frame larger than the terminal is cut at its edges', async () => {
  const screen = new Emulator({ columns: 3, rows: 1 });
  await screen.write(new Painter(FULL).paint('ab漢\nsecond', { columns: 3, rows: 1 }));

  expect(screen.rows).toEqual(['ab']);
});

test("a terminal of sixteen colours gets the nearest to a player's own", () => {
  const paint = (TERM) =>
    new Painter(abilitiesOf({ TERM }, true)).paint('\x1b[38;5;33mann', { columns: 3, rows: 1 });
  expect(paint('xterm-256color')).toContain('\x1b[0;38;5;33mann');
  expect(paint('linux')).toContain('\x1b[0;34mann');
});
