import { expect, test } from '@jest/globals';
import { helpFor } from '../src/cli/help.ts';
import { readCommandLine } from '../src/cli/flags.ts';
import { MENU, SUBCOMMANDS } from '../src/cli/subcommands.ts';
import { machines } from './testing/machine.ts';

const newMachine = machines();
const run = (line) => newMachine().piped(line.split(' ').filter(Boolean)).finish();

test.each(SUBCOMMANDS)(
  'the help of $name has examples, and each is accepted',
  async (subcommand) => {
    expect(await helpFor(MENU)).toContain(subcommand.summary);
    expect(await helpFor(MENU)).toContain(`\n  mafia-tui ${subcommand.name}`);
    expect(await helpFor(subcommand)).toContain(`Examples\n  mafia-tui ${subcommand.name}`);
    for (const example of subcommand.examples) {
      expect(() => readCommandLine(subcommand, example.split(' ').filter(Boolean))).not.toThrow();
    }
  },
);

test.each([
  ['--help', /Usage: mafia-tui \[COMMAND\]/],
  ['help serve', /Usage: mafia-tui serve/],
  ['--version', /^\d+\.\d+\.\d+\n$/],
])('"%s" answers on stdout, and succeeds', async (line, output) => {
  expect(await run(line)).toEqual({ code: 0, stdout: expect.stringMatching(output), stderr: '' });
});

test.each([
  ['dance', 'There is no command "dance"'],
  ['play mafia --nmae ann', 'There is no flag --nmae'],
  ['play mafia --name', '--name needs a value'],
  ['play mafia --name ann --name bob', 'more than once'],
  ['play mafia --name a/b', 'A name may hold letters'],
  ['connect host:port', 'is not an address'],
  ['play mafia --plain=on', '--plain takes no value'],
  ['play', 'GAME is missing'],
  ['play chess', 'The games are mafia'],
  ['play mafia --speed fast', '--speed takes a number'],
  ['host --port 70000', '--port takes a port'],
  ['serve', '--ssh-port is missing'],
  ['--name ann play mafia', 'A command comes before its flags'],
  ['verify a b', 'one word too many'],
  ['', 'The menu needs a full screen'],
])('"%s" is wrong usage: %s', async (line, cause) => {
  const { code, stderr } = await run(line);

  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.*--help"\.\n$/);
  expect(code).toBe(2);
});
