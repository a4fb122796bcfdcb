import { expect, test } from '@jest/globals';
import { invitationText } from './invitation.ts';

test('an invitation that offers nc says what to type there', () => {
  const textFor = (command, hasPassword) =>
    invitationText({ code: null, guestCommands: [command], hasPassword });

  expect(textFor('nc den 4271', false)).toBe('nc den 4271\nIn nc, type NICK yourname, then HELP.');
  expect(textFor('nc den 4271', true)).toContain('PASS password, NICK yourname');
  expect(textFor('ssh -p 2222 NAME@den', false)).not.toContain('NICK');
});
