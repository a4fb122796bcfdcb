import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { BadWriteError, type Batch, type Commit, type Store, type Write } from '../store.ts';

function saved(key: string, changes: Partial<Write> = {}, value = '{}'): Write {
  return {
    key,
    expected: null,
    seq: 1,
    wakeAt: null,
    content: { value, indexKey: null, rank: 0 },
    ...changes,
  };
}

function indexed(key: string, indexKey: string, rank: number): Write {
  return saved(key, { content: { value: '{}', indexKey, rank } });
}

function patched(key: string, seq: number, lines: string | null = null): Write {
  return {
    key,
    expected: seq - 1,
    seq,
    wakeAt: null,
    content: 'keep',
    entry: { cause: '{}', patch: `${seq}`, lines },
  };
}

/** What every `Store` must do. `open` gives an empty one. */
export function describeStore(name: string, open: () => Promise<Store>): void {
  describe(`the ${name} store`, () => {
    let store: Store;
    let number: number;

    function commitAll(commits: Commit[], batch: Partial<Batch> = {}): Promise<readonly boolean[]> {
      return store.commit({
        node: 'a',
        number: ++number,
        loggedThrough: 0,
        writtenAt: 1000,
        commits,
        ...batch,
      });
    }

    /** Each write is a commit of its own. */
    function commit(...writes: Write[]): Promise<readonly boolean[]> {
      return commitAll(writes.map((write) => ({ writes: [write], events: '' })));
    }

    async function steps(key: string, range: Parameters<Store['journal']>[1]): Promise<number[]> {
      return (await store.journal(key, range)).map(({ seq }) => seq);
    }

    beforeEach(async () => {
      store = await open();
      number = 0;
    });
    afterEach(() => store.close());

    test('a record comes back as it was saved, whatever its text', async () => {
      const value = JSON.stringify({ text: "\u0000 \ud800 '; DROP TABLE heads; -- 中文 🎲 \\" });
      const key = "name:o'neil-中";
      await commit(saved(key, { seq: 2 ** 40 }, value));
      expect(await store.load(key)).toEqual({ key, seq: 2 ** 40, savedSeq: 2 ** 40, value });
      expect(await store.load('absent')).toBeNull();
    });

    test.each([0.5, 1e300])('a batch that would wake at %s is a bad write', async (wakeAt) => {
      await expect(commit(saved('good'), saved('bad', { wakeAt }))).rejects.toThrow(BadWriteError);
      expect(await commit(saved('good'))).toEqual([true]);
    });

    test('a commit that was built on a lost one is lost too, though its number fits', async () => {
      await commit(saved('k'), patched('k', 2));
      const landed = await commitAll([
        { writes: [patched('k', 2)], events: '' },
        { writes: [patched('k', 3)], events: '', builtOn: [0] },
        { writes: [saved('other')], events: '' },
        { writes: [patched('other', 2)], events: '', builtOn: [2] },
      ]);
      expect(landed).toEqual([false, false, true, true]);
      expect(await steps('k', { after: 0 })).toEqual([2]);
    });

    test('of two commits that expect the same, the first lands', async () => {
      expect(await commit(saved('k', {}, '1'), saved('k', {}, '2'))).toEqual([true, false]);
      const next = { expected: 1, seq: 2 };
      expect(await commit(saved('k', next, '3'), saved('k', next, '4'))).toEqual([true, false]);
      expect(await store.load('k')).toMatchObject({ seq: 2, value: '3' });
    });

    test('a commit of several records lands whole or not at all', async () => {
      await commit(saved('room'), saved('taken'));
      const landed = await commitAll([
        { writes: [saved('new'), patched('room', 2), saved('taken')], events: '' },
        { writes: [saved('other')], events: '' },
      ]);
      expect(landed).toEqual([false, true]);
      expect(await store.heads(['new', 'room', 'other'])).toEqual(
        new Map([
          ['room', 1],
          ['other', 1],
        ]),
      );
      expect(await steps('room', { after: 0 })).toEqual([]);
    });

    test('a kept value lags behind its journal', async () => {
      await commit(saved('room', {}, '"first"'), patched('room', 2), patched('room', 3, '[]'));
      expect(await store.load('room')).toEqual({
        key: 'room',
        seq: 3,
        savedSeq: 1,
        value: '"first"',
      });
      expect(await store.journal('room', { after: 2 })).toEqual([
        { seq: 3, cause: '{}', patch: '3', lines: '[]' },
      ]);
    });

    test('the journal is read by range, by its newest, and by having lines', async () => {
      await commit(
        saved('room'),
        ...[2, 3, 4, 5, 6].map((seq) => patched('room', seq, seq % 2 ? '[]' : null)),
      );
      expect(await steps('room', { after: 2, before: 6 })).toEqual([3, 4, 5]);
      expect(await steps('room', { after: 0, last: 2 })).toEqual([5, 6]);
      expect(await steps('room', { after: 0, last: 2, withLinesOnly: true })).toEqual([3, 5]);
    });

    test('a deleted record leaves its journal, and cannot be written by one who read it', async () => {
      await commit(indexed('room', 'rooms', 0), {
        ...patched('room', 2),
        content: 'delete',
        wakeAt: null,
      });
      expect(await store.load('room')).toBeNull();
      expect(await store.listIndex('rooms', 9)).toEqual([]);
      expect(await steps('room', { after: 0 })).toEqual([2]);
      expect(await commit(patched('room', 3))).toEqual([false]);
    });

    test('records fall due in order of their time', async () => {
      await commit(
        saved('late', { wakeAt: 30 }),
        saved('b', { wakeAt: 20 }),
        saved('a', { wakeAt: 10 }),
        saved('never'),
      );
      expect(await store.due(20, 9)).toEqual(['a', 'b']);
      expect(await store.due(99, 1)).toEqual(['a']);
      await commit({ ...patched('a', 2), wakeAt: 2 ** 50 });
      expect(await store.due(99, 9)).toEqual(['b', 'late']);
    });

    test('an index key lists its own records, the highest rank first', async () => {
      await commit(
        indexed('low', 's', -1),
        indexed('top', 's', 9),
        indexed('mid', 's', 2),
        indexed('x', 't', 5),
      );
      expect((await store.listIndex('s', 2)).map(({ key }) => key)).toEqual(['top', 'mid']);
    });

    test("a receipt keeps the landed commits' events until its node lets it go", async () => {
      await commitAll(['"one"', '"lost"'].map((events) => ({ writes: [saved('k')], events })));
      await commitAll([
        { writes: [saved('l')], events: '"two"' },
        { writes: [saved('m')], events: '' },
        { writes: [saved('n')], events: '"three"' },
      ]);
      await commitAll([{ writes: [saved('o')], events: '"other"' }], {
        node: 'b',
        loggedThrough: 2,
      });
      expect(await store.receipts('a', 0, 9)).toEqual([
        { number: 1, events: '"one"' },
        { number: 2, events: '"two","three"' },
      ]);
      expect(await store.receipts('a', 1, 9)).toHaveLength(1);

      await commitAll([{ writes: [saved('p')], events: '' }], { loggedThrough: 2 });
      expect(await store.receipts('a', 0, 9)).toEqual([{ number: 4, events: '' }]);
      expect([await store.lastReceipt('a'), await store.lastReceipt('nobody')]).toEqual([4, 0]);
    });

    test('pruning takes old entries, except those that a saved value lacks', async () => {
      const whole = { ...patched('live', 3), content: saved('live').content };
      await commit(saved('live'), patched('live', 2), whole, patched('live', 4));
      await commit(saved('closed'), { ...patched('closed', 2), content: 'delete' });
      await commitAll(
        [{ writes: [saved('new', { entry: patched('new', 1).entry })], events: '' }],
        { writtenAt: 5000 },
      );

      expect([
        await store.prune(2000, 2),
        await store.prune(2000, 2),
        await store.prune(2000, 2),
      ]).toEqual([2, 1, 0]);
      expect(await steps('live', { after: 0 })).toEqual([4]);
      expect(await steps('closed', { after: 0 })).toEqual([]);
      expect(await steps('new', { after: 0 })).toEqual([1]);
    });
  });
}
