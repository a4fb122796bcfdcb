import { expect, test } from '@jest/globals';
import { parseRoomName } from '../text/index.ts';
import { roomLink, stageLink, transferIn, transferLink } from './links.ts';

const ROOT = 'https://example.org/parlor/';

test.each(['den', "Ann's den", 'v1.2', '..', '.', 'Комната 7', '居間'])(
  'the link to the room %s leads back to it',
  (room) => {
    const [, segment] = /^\/parlor\/r\/([^/]+)$/.exec(new URL(roomLink(ROOT, room)).pathname);
    expect(parseRoomName(decodeURIComponent(segment))).toBe(room);
  },
);

test('an invitation code stays readable in a link', () => {
  expect(stageLink(ROOT, '+ABCDE-23456')).toBe(`${ROOT}stage/+ABCDE-23456`);
});

test('a transfer code is read from its link, or as it was typed', () => {
  expect(transferIn(transferLink(ROOT, 'ABCD-2345'))).toBe('ABCD-2345');
  expect(transferIn(' abcd 2345 ')).toBe('abcd 2345');
});
