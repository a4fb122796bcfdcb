import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { labelOf } from './binding.ts';
import { KEY_GROUPS, REPLAY_KEYS } from './bindings.ts';

test('the table in docs/keys.md lists every binding, and no other', () => {
  const expected = [...KEY_GROUPS, REPLAY_KEYS].flatMap(({ title, bindings }) =>
    bindings.map((binding) => `| ${title} | \`${labelOf(binding)}\` | ${binding.does} |`),
  );

  const page = readFileSync(new URL('../../../../docs/keys.md', import.meta.url), 'utf8');
  const rows = page.replace(/ +/g, ' ').match(/^\|.*\|$/gm);
  expect(rows.slice(2)).toEqual(expected);
});
