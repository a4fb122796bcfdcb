import { expect, test } from '@jest/globals';
import { parseAddress } from './address.ts';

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
