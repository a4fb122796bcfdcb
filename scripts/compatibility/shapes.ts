import { openTable, play, TABLES, type Table } from './play.ts';
import { connect, isObject, type Listener } from './protocol-1-client.ts';

/** Objects whose keys are data, such as player ids. */
const MAPS = /^view\.(members|options|night\.scores)$/;

/** A line for each part of a value: its path, and its type or its exact keys. */
export function shapesOf(path: string, value: unknown): string[] {
  if (!isObject(value)) return [`${path}: ${value === null ? 'null' : typeof value}`];
  if (Array.isArray(value) || MAPS.test(path)) {
    const items = Object.values(value).flatMap((item) => shapesOf(`${path}[]`, item));
    return [`${path}: ${Array.isArray(value) ? 'array' : 'map'}`, ...items];
  }

  const variant = typeof value.kind === 'string' ? `${path}(${value.kind})` : path;
  const keys = Object.keys(value).sort();
  const fields = keys.flatMap((key) => shapesOf(`${variant}.${key}`, value[key]));
  return [`${variant}: { ${keys.join(', ')} }`, ...fields];
}

/** Plays every game on an empty daemon, and returns the shapes of all that it sent. */
export async function shapesSentBy(port: number): Promise<string[]> {
  const shapes = new Set<string>();
  const listener: Listener = (label, message) => {
    for (const shape of shapesOf(label, message)) shapes.add(shape);
  };
  await Promise.all(TABLES.map((table) => visit(port, table, listener)));
  return [...shapes].sort();
}

async function visit(port: number, table: Table, listener: Listener): Promise<void> {
  const party = await openTable(port, table, listener);
  const [host] = party;
  // At this speed a bot can have Bingo in the time that a watcher takes to arrive.
  await host.must({ type: 'pause' });
  const watcher = await connect(port, { name: `${table.game}-fan` }, listener);
  await watcher.must({ type: 'join', room: host.view?.invitation ?? table.game, watch: true });
  await watcher.run({ type: 'start' });
  await host.must({ type: 'addTime', seconds: 1 }, { type: 'unpause' });

  await play(party);
  if (host.view?.results?.isVoid !== false) throw new Error(`${table.game} ended as void.`);

  for (const type of ['games', 'rooms', 'debrief', 'export']) await host.ask(type);
  for (const asker of [host, watcher]) await asker.ask('leaderboard', { game: table.game });
  await connect(port, { name: host.name }, listener).catch(() => {});
  const returned = await connect(port, { token: host.token }, listener);
  await returned.must({ type: 'leave' });
  for (const client of [...party, watcher, returned]) client.close();
}
