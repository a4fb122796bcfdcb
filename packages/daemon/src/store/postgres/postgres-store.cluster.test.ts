import { describe, expect, test } from '@jest/globals';
import { freePort } from '../../testing/free-port.ts';
import { startRelay } from '../../testing/relay.ts';
import { describeStore } from '../testing/store-contract.ts';
import { openPostgresStore } from './postgres-store.ts';
import { postgresBench } from './testing/postgres-bench.ts';

const postgres = postgresBench();

const tryOpen = (url, nodeId = 'a', speed = 1) => openPostgresStore(url, { nodeId, speed });
const open = async (...where) => postgres.keep(await tryOpen(...where));

/** Each write is a commit of its own. */
function batch(node, number, writes) {
  const content = { value: `"${node}"`, indexKey: null, rank: 0 };
  const commits = writes.map((write) => ({
    writes: [{ expected: null, seq: 1, wakeAt: null, content, ...write }],
    events: '',
  }));
  return { node, number, loggedThrough: 0, writtenAt: 0, commits };
}

describeStore('PostgreSQL', async () => tryOpen(await postgres.newUrl()));

describe('several nodes', () => {
  test('may start together on an empty database', async () => {
    const database = await postgres.server.createDatabase();
    await Promise.all(
      ['a', 'b', 'c', 'd', 'e', 'f'].map((node) => open(postgres.server.url(database), node)),
    );
    expect(await postgres.server.query('TABLE parlor.versions', database)).toEqual([
      { version: 1 },
    ]);
  });

  test('that race to create and change the same records win each one once', async () => {
    const url = await postgres.newUrl();
    const nodes = ['a', 'b', 'c'];
    const stores = await Promise.all(nodes.map((node) => open(url, node)));

    for (let number = 1; number <= 40; number++) {
      const change = number % 2 ? {} : { expected: 1, seq: 2 };
      const writes = ['x', 'y', 'z'].map((key) => ({
        key: key + Math.ceil(number / 2),
        ...change,
      }));
      const landed = await Promise.all(
        stores.map((store, index) => store.commit(batch(nodes[index], number, writes))),
      );
      for (const [place, { key }] of writes.entries()) {
        const winners = nodes.filter((_, index) => landed[index][place]);
        expect(winners).toEqual([JSON.parse((await stores[0].load(key)).value)]);
      }
    }
  });

  test('cannot share an id, though a node may follow its own earlier run', async () => {
    const url = await postgres.newUrl();
    const first = await tryOpen(url, 'twin');
    await expect(tryOpen(url, 'twin')).rejects.toThrow(/node id twin.*delete its node-id file/);
    await first.close();
    await open(url, 'twin');
  });

  test('must agree on the speed, unless they use different databases', async () => {
    const url = await postgres.newUrl();
    await open(url, 'a', 2.5);
    await expect(tryOpen(url, 'b', 1)).rejects.toThrow('runs at --speed 2.5, and this one at 1.');
    await open(url, 'b', 2.5);
    await open(await postgres.newUrl(), 'b', 1);
  });
});

describe('a commit whose connection is lost', () => {
  /** A store that has the record `taken`. `fault` gets the link that carries its next commit. */
  async function storeWith(fault) {
    let isArmed = false;
    const spring = (link) => {
      link.onRequest = (chunk) => {
        if (!isArmed || !chunk.includes('fresh')) return;
        isArmed = false;
        fault(link);
      };
    };
    const relay = postgres.keep(await startRelay(() => postgres.server.port, spring));
    const store = await open(
      postgres.server.url(await postgres.server.createDatabase(), relay.port),
    );
    await store.commit(batch('a', 1, [{ key: 'taken' }]));
    isArmed = true;
    return store;
  }

  const next = batch('a', 2, [{ key: 'taken' }, { key: 'fresh' }]);

  /** The server sends its whole answer at once, after the commit. */
  function onAnswer(act) {
    return (link) => void (link.onAnswer = () => act(link));
  }

  test.each([
    ['and the server knows it', (link) => link.cut()],
    ['and the server does not know it', (link) => link.abandon()],
  ])('after it landed, %s, is found to have landed', async (_, lose) => {
    const store = await storeWith(onAnswer(lose));
    expect(await store.commit(next)).toEqual([false, true]);
    expect(await store.load('fresh')).not.toBeNull();
  });

  test('before it arrived is found not to have landed', async () => {
    const store = await storeWith((link) => link.abandon());
    await expect(store.commit(next)).rejects.toThrow('Connection terminated');
    expect(await store.load('fresh')).toBeNull();
    expect(await store.commit({ ...next, number: 3 })).toEqual([false, true]);
  });

  test('in a crash of the server is looked up when that is back', async () => {
    let restarted = Promise.resolve();
    async function crash(link) {
      link.onAnswer = () => {};
      link.mute();
      await postgres.server.stop('immediate');
      await postgres.server.start();
    }
    const store = await storeWith(onAnswer((link) => (restarted = crash(link))));
    expect(await store.commit(next)).toEqual([false, true]);
    await restarted;
  });
});

describe('a database is refused', () => {
  test('if it is from a newer version', async () => {
    const database = await postgres.server.createDatabase();
    const url = postgres.server.url(database);
    await open(url);
    await postgres.server.query('INSERT INTO parlor.versions VALUES (99)', database);
    await expect(tryOpen(url, 'b')).rejects.toThrow(/newer version of Parlor \(format 99/);
  });

  test('if it cannot hold every name', async () => {
    const database = await postgres.server.createDatabase('ENCODING LATIN1 TEMPLATE template0');
    await expect(tryOpen(postgres.server.url(database))).rejects.toThrow('must use UTF-8');
  });

  test.each([
    ['postgres://parlor:hunter2@SERVER/postgres', 'Check the user and the password'],
    ['postgres://parlor@SERVER/postgres?password=hunter2', 'Check the user and the password'],
    ['postgres://parlor@SERVER/postgres', 'asks for a password'],
    ['postgres://parlor:RIGHT@SERVER/absent', 'Create the database first'],
    ['postgres://parlor:hunter2@CLOSED/postgres', 'Check that it is running'],
    ['postgres://parlor:hunter2/x@SERVER/postgres', 'percent-encoded'],
    ['postgres://CLOSED/hunter2@SERVER/postgres', 'percent-encoded'],
    ['postgres://parlor:hunter2#x@SERVER/postgres', 'percent-encoded'],
  ])('at %s, with the cure and without the password', async (pattern, cure) => {
    const { port, password } = postgres.server;
    const url = pattern
      .replace('SERVER', `127.0.0.1:${port}`)
      .replace('CLOSED', `127.0.0.1:${await freePort()}`)
      .replace('RIGHT', password);

    const { message } = await tryOpen(url).catch((error) => error);
    expect(message).toContain(cure);
    expect(message).not.toMatch(new RegExp(`hunter2|${password}`));
  });
});
