import { expect, test } from '@jest/globals';
import { parseAddress, splitLink } from './address.ts';

test.each([
  ['', 'localhost:4270', 'http://localhost:4270'],
  ['Example.org', 'example.org:4270', 'http://example.org:4270'],
  ['example.org 5000', 'example.org:5000', 'http://example.org:5000'],
  [' example.org:80/ ', 'example.org:80', 'http://example.org'],
  ['[::1]:5000', '[::1]:5000', 'http://[::1]:5000'],
  ['::1', '[::1]:4270', 'http://[::1]:4270'],
  ['::1 5000', '[::1]:5000', 'http://[::1]:5000'],
  ['ws://example.org:5000', 'example.org:5000', 'http://example.org:5000'],
  ['https://example.org', 'https://example.org', 'https://example.org'],
  ['WSS://example.org:8443/parlor/', 'https://example.org:8443/parlor', 'https://example.org:8443'],
])('%j reads as %s, which reads as itself', (typed, text, origin) => {
  expect(parseAddress(typed)).toMatchObject({ text, origin });
  expect(parseAddress(text)).toEqual(parseAddress(typed));
});

test.each(['host:port', 'host:70000', 'host:0', 'a b c', 'ftp://host', 'ann@host', '[::1', ':80'])(
  '%j is refused',
  (typed) => {
    expect(parseAddress(typed)).toMatchObject({ ok: false, code: 'bad-address' });
  },
);

test.each([
  ['pi 4270', { address: 'pi 4270' }],
  ['pi:4270 abcd-2345', { address: 'pi:4270', transfer: 'abcd-2345' }],
  ['http://pi:4270/#continue=ABCD-2345', { address: 'http://pi:4270/', transfer: 'ABCD-2345' }],
  ['https://x.org/p/r/Ann%27s%20den', { address: 'https://x.org/p', room: "Ann's den" }],
  ['http://pi:4270/stage/+ABCDE-23456', { address: 'http://pi:4270', room: '+ABCDE-23456' }],
])('%s is taken apart', (text, parts) => {
  expect(splitLink(text)).toEqual(parts);
});
