import { expect, test } from '@jest/globals';
import { commandSchema, latestQuerySchema } from '../protocol/index.ts';
import { readSlashLine, SLASH_COMMANDS, TBGP_COMMANDS } from './index.ts';

function requestOf(line) {
  const { entry, args } = readSlashLine(line);
  return (entry.command ?? entry.query)(args);
}

test('a word means one command in each dialect', () => {
  const tbgp = TBGP_COMMANDS.map(({ word }) => word);
  const slash = SLASH_COMMANDS.flatMap(({ word, name }) => [...new Set([word, name])]);
  expect(tbgp).toEqual([...new Set(tbgp)]);
  expect(slash).toEqual([...new Set(slash)]);
});

test('whatever a row makes of its arguments is well formed, or refused as misuse', () => {
  for (const { command, query } of [...TBGP_COMMANDS, ...SLASH_COMMANDS]) {
    for (const args of ['', '3', '0', '9999', 'ann two words', 'off', ',']) {
      const made = (command ?? query)?.(args);
      if (!made || made.code === 'usage') continue;
      expect((command ? commandSchema : latestQuerySchema).parse(made)).toEqual(made);
    }
  }
});

test.each([
  ['/W bob not you', { type: 'whisper', to: 'bob', text: 'not you' }],
  ['/whisper bob hi', { type: 'whisper', to: 'bob', text: 'hi' }],
  ['/resume', { type: 'unpause' }],
  ['/addtime', { type: 'addTime', seconds: 30 }],
  ['/private', { type: 'setPrivate', private: true }],
  ['/private off', { type: 'setPrivate', private: false }],
  ['/public', { type: 'setPrivate', private: false }],
  ['/night one, two,', { type: 'planNight', games: ['one', 'two'] }],
  ['/top one', { type: 'leaderboard', game: 'one' }],
])('%s makes its request', (line, request) => {
  expect(requestOf(line)).toEqual(request);
});

test.each([
  ['/bot many', 'Use it like this: /bot [COUNT]'],
  ['/top', 'Use it like this: /top GAME'],
  ['/nick ann', 'There is no such command. /help lists them.'],
  ['/', 'There is no such command. /help lists them.'],
])('%s is refused', (line, message) => {
  expect(readSlashLine(line)).toMatchObject({ ok: false, message });
});
