import { expect, test } from '@jest/globals';
import { ChatHistory } from './chat-history.ts';

const textsOf = (rows) => rows.map(({ line }) => line.text);

/** Lines that note down when their text is read. */
function chatOf(length) {
  const read = new Set();
  const lines = Array.from({ length }, (_, index) => ({
    kind: 'chat',
    from: 'bob',
    get text() {
      read.add(index);
      return `line ${index}`;
    },
  }));
  return { lines, read };
}

test('of a thousand lines, only those in view are looked at', () => {
  const { lines, read } = chatOf(1000);
  const rows = new ChatHistory('ann', 40).latestRows(lines, null, 3);

  expect(textsOf(rows)).toEqual(['line 997', 'line 998', 'line 999']);
  expect(read.size).toBe(3);
});

test('a new line wraps no earlier one again', () => {
  const { lines } = chatOf(3);
  const history = new ChatHistory('ann', 40);
  const [before] = history.latestRows(lines.slice(0, 2), null, 5);
  const [after] = history.latestRows(lines, null, 5);

  expect(after.row).toBe(before.row);
});

test('a reader who scrolled back keeps their rows however many lines have come since', () => {
  const { lines } = chatOf(100);
  const rows = new ChatHistory('ann', 40).latestRows(lines, { from: lines[50], rows: 10 }, 5);

  expect(textsOf(rows)).toEqual(lines.slice(36).map(({ text }) => text));
});
