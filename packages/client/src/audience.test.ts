import { expect, test } from '@jest/globals';
import { commandFor, isPrivateLine } from './audience.ts';

const HEARERS = { heardBy: 'everyone', audience: 'everyone' };
const typed = (text, audience = null) => commandFor({ text, audience }, HEARERS);

test.each([
  ['/w cy psst', { type: 'whisper', to: 'cy', text: 'psst' }],
  ['/mute cy', { type: 'mute', name: 'cy', muted: true }],
  ['/bot 2', { type: 'addBots', count: 2 }],
  ['/ shrugs', { type: 'say', text: '/ shrugs' }],
])('the chat sends %s', (line, command) => {
  expect(typed(line)).toEqual(command);
});

test.each(['/w', '/w cy', '/wcy oops', '/leave', '/kick cy', '/rooms'])(
  'the chat keeps %s back',
  (line) => {
    expect(typed(line)).toMatchObject({ ok: false, message: 'To whisper, write /w name text' });
  },
);

test('a note typed into an answer is known to be private', () => {
  expect(['/note bob lies', '/will x', '/w bob hi'].map(isPrivateLine)).toEqual([true, true, true]);
  expect(isPrivateLine('note that bob lies')).toBe(false);
});

test('/say reaches no wider an audience than it was written for', () => {
  expect(typed('/say it is bob', '0,1')).toMatchObject({ code: 'audience-widened' });
});
