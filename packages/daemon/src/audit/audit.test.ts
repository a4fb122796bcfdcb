import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  appendFileSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readCommunicationLog, readGameLog, readJsonLines } from '../testing/read-logs.ts';
import { removeFolder, temporaryFolder } from '../testing/temporary-folder.ts';
import { defaultLogPaths, openAudit } from './audit.ts';
import { MAX_WAITING_ENTRIES } from './communication-log.ts';
import { linesBackward } from './log-file.ts';

const NOON = Date.parse('2030-01-01T12:00:00.000Z');
let folder, paths, clock, reports, opened;

beforeEach(() => {
  folder = temporaryFolder();
  paths = defaultLogPaths(folder);
  clock = steppedClock();
  reports = [];
  opened = [];
});

afterEach(() => {
  for (const audit of opened) audit.close();
  removeFolder(folder);
});

function steppedClock() {
  let now = NOON;
  const timers = new Set<{ at: number; task: () => void }>();
  return {
    wall: () => now,
    monotonic: () => now,
    after(milliseconds, task) {
      const timer = { at: now + milliseconds, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(milliseconds) {
      now += milliseconds;
      for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.task();
    },
  };
}

function open(setup = {}) {
  const report = (what, error) => reports.push(`${what}: ${error}`);
  const rotation = { bytes: 0, files: 3 };
  opened.push(openAudit({ paths, detail: 'message', rotation, clock, report, ...setup }));
  return opened.at(-1);
}

function events(from, to) {
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    time: new Date(NOON + from + index).toISOString(),
    id: `e${from + index}`,
    client: 'p1',
    action: 'Vote cast',
  }));
}

const ids = (entries) => entries.map(({ id }) => id);

/** Puts a file where the log's folder was, and returns what undoes that. */
function breakLog(audit, path) {
  renameSync(dirname(path), `${dirname(path)}.away`);
  writeFileSync(dirname(path), '');
  audit.reopen();
  return () => {
    rmSync(dirname(path));
    renameSync(`${dirname(path)}.away`, dirname(path));
  };
}

test('both logs are private files in private folders of their own', () => {
  open();
  const mode = (path) => statSync(path).mode & 0o777;
  expect([paths.game, paths.communication].map(mode)).toEqual([0o600, 0o600]);
  expect([paths.game, paths.communication].map(dirname).map(mode)).toEqual([0o700, 0o700]);
  expect(dirname(paths.game)).not.toBe(dirname(paths.communication));
});

test('the two logs may not be one file, even under two names', () => {
  const twins = { game: join(folder, 'one'), communication: join(folder, 'other') };
  writeFileSync(twins.game, '');
  linkSync(twins.game, twins.communication);
  expect(() => open({ paths: twins })).toThrow(/Both logs would go to .* different files/);
});

test('any file reads the same backward', () => {
  const line = fc.tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom(1, 1, 3000, 65_536));
  const file = join(folder, 'lines');
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), (parts) => {
      const lines = parts.map(([text, times]) => text.repeat(times));
      writeFileSync(file, lines.join('\n'));
      return [...linesBackward(file)].map(String).reverse().join('\n') === lines.join('\n');
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('the game log', () => {
  test("keeps a player's text within one line", () => {
    const entry = { ...events(1, 1)[0], room: 'a"\n{"action":"Match ended"}%s' };
    expect(open().gameLog.append([entry])).toBe(true);
    expect(readGameLog(folder)).toEqual([{ level: 30, ...entry }]);
  });

  test('recovers each event once, wherever a crash tore the last write', () => {
    open().gameLog.append(events(1, 2));
    const whole = readFileSync(paths.game);

    for (let length = 0; length <= whole.length; length++) {
      writeFileSync(paths.game, whole.subarray(0, length));
      const audit = open();
      expect(audit.gameLog.recover(events(1, 3))).toBe(true);
      audit.close();
      expect(ids(readGameLog(folder))).toEqual(['e1', 'e2', 'e3']);
    }
  });

  test('recovers across a rotation', () => {
    const { gameLog } = open({ rotation: { bytes: 1, files: 3 } });
    gameLog.append(events(1, 2));
    gameLog.append(events(3, 3));
    gameLog.recover(events(2, 4));

    const files = [`${paths.game}.2`, `${paths.game}.1`, paths.game];
    expect(files.map(readJsonLines).map(ids)).toEqual([['e1', 'e2'], ['e3'], ['e4']]);
  });

  test('finds an event behind thousands of later ones', () => {
    const { gameLog } = open();
    gameLog.append(events(1, 5000));
    gameLog.recover(events(1, 1));
    expect(readGameLog(folder)).toHaveLength(5000);
  });

  test('keeps a last line that is not its own', () => {
    open().close();
    appendFileSync(paths.game, 'my notes');
    open().gameLog.append(events(1, 1));
    expect(readFileSync(paths.game, 'utf8')).toMatch(/^my notes\n\{.*"e1".*\}\n$/);
  });

  test('keeps only so many rotated files', () => {
    const { gameLog } = open({ rotation: { bytes: 1, files: 2 } });
    for (const event of events(1, 6)) gameLog.append([event]);
    expect(readdirSync(dirname(paths.game))).toEqual(['game.log', 'game.log.1', 'game.log.2']);
    expect(ids(readJsonLines(`${paths.game}.2`))).toEqual(['e4']);
  });

  test('says when it cannot write, and works again by itself', () => {
    const audit = open();
    const mend = breakLog(audit, paths.game);
    expect(audit.gameLog.append(events(1, 1))).toBe(false);
    expect(audit.gameLog.recover(events(1, 1))).toBe(false);
    expect(audit.health()).toEqual({ gameLog: false, communicationLog: true });

    mend();
    expect(audit.gameLog.recover(events(1, 2))).toBe(true);
    expect(audit.health().gameLog).toBe(true);
    expect(ids(readGameLog(folder))).toEqual(['e1', 'e2']);
  });
});

describe('the communication log', () => {
  test("writes a turn's entries at its end", async () => {
    const { communicationLog } = open();
    communicationLog.record('Connection opened', '[::1]:5');
    expect(readCommunicationLog(folder)).toEqual([]);

    await nextTurn();
    expect(readCommunicationLog(folder)).toEqual([
      {
        level: 30,
        time: '2030-01-01T12:00:00.000Z',
        address: '[::1]:5',
        action: 'Connection opened',
      },
    ]);
  });

  test('holds a bounded backlog while it fails, and then says how much was lost', () => {
    const audit = open();
    const mend = breakLog(audit, paths.communication);
    for (let count = 0; count < MAX_WAITING_ENTRIES + 7; count++) {
      audit.communicationLog.record('Data sent', '10.0.0.1:1');
      audit.communicationLog.flush();
    }
    expect(audit.health().communicationLog).toBe(false);

    mend();
    clock.advance(1000);
    expect(audit.health().communicationLog).toBe(true);
    expect(readCommunicationLog(folder)).toHaveLength(MAX_WAITING_ENTRIES);
    expect(reports.at(-1)).toBe('The communication log is back: it lost 7 entries');
  });

  test('by the minute, is the same whoever spoke when and however often', () => {
    const { communicationLog } = open({ detail: 'minute' });
    const addresses = ['10.0.0.1:1', '10.0.0.2:1', '10.0.0.3:1'];
    const message = fc.tuple(
      fc.constantFrom('Data sent', 'Data received'),
      fc.constantFrom(...addresses),
    );
    const order = fc.shuffledSubarray(addresses, { minLength: 3 });

    fc.assert(
      fc.property(fc.array(message), order, (messages, voters) => {
        const time = new Date(clock.wall()).toISOString();
        const votes = voters.map((address) => ['Data received', address]);
        writeFileSync(paths.communication, '');
        for (const [action, address] of [...messages, ...votes, ...messages]) {
          clock.advance(777);
          communicationLog.record(action, address);
          communicationLog.flush();
        }
        expect(readCommunicationLog(folder)).toEqual([]);

        clock.advance(Date.parse(time) + 120_000 - clock.wall());
        communicationLog.flush();
        expect(readCommunicationLog(folder)).toEqual(
          addresses.map((address) => ({ level: 30, time, address, action: 'Data received' })),
        );
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('by the minute, loses no entry to a close or a stop', () => {
    const audit = open({ detail: 'minute' });
    audit.communicationLog.record('Data sent', 'stays:1');
    audit.communicationLog.record('Data received', 'goes:1');
    audit.communicationLog.record('Connection closed', 'goes:1');
    audit.close();
    expect(readCommunicationLog(folder).map(({ address, action }) => [address, action])).toEqual([
      ['goes:1', 'Data received'],
      ['goes:1', 'Connection closed'],
      ['stays:1', 'Data sent'],
    ]);
  });
});
