import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { parseMatchFile, verifyMatch } from '@parlor/core/match';
import { TestService } from '../testing/test-service.ts';

let service, ann, cy;
beforeEach(async () => {
  service = new TestService();
  let bob;
  [ann, bob, cy] = await service.gather([await service.start()], ['ann', 'bob', 'cy']);
  await ann.must({ type: 'start', game: 'pawns' });
  for (let line = 0; line < 300; line++) await ann.must({ type: 'say', text: '😀'.repeat(500) });
  await bob.must({ type: 'leave' });
});
afterEach(() => service.close());

const exportOf = (player) => player.session.ask({ type: 'export' });

test('an export is made once, cuts a long chat short, says so, and verifies', async () => {
  const [{ file }, other] = await Promise.all([exportOf(ann), exportOf(cy)]);

  expect(other.file).toBe(file);
  expect(Buffer.byteLength(JSON.stringify(file.chat))).toBeLessThan(513 * 1024);
  expect(file.chat.at(-1).text).toContain('The rest of the chat is left out');
  expect(verifyMatch(parseMatchFile(JSON.stringify(file), GAMES), GAMES).ok).toBe(true);
});

test('past 64 MiB of copies, the next must wait', async () => {
  const replies = await Promise.all(Array.from({ length: 140 }, () => exportOf(ann)));
  expect(replies[120].ok).toBe(true);
  expect(replies.at(-1).code).toBe('too-fast');

  await service.wait(1);
  expect((await exportOf(ann)).ok).toBe(true);
});
