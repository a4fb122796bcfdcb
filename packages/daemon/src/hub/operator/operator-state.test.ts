import { expect, test } from '@jest/globals';
import { canonicalAddress } from './operator-state.ts';

test.each([
  ['2001:DB8:0:0:0:0:0:1', '2001:db8::1'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['0000:0000:0000:0000:0000:ffff:192.168.100.200%eth0', '192.168.100.200'],
  ['ann', null],
])('%s is spelled %s', (text, spelling) => {
  expect(canonicalAddress(text)).toBe(spelling);
});
