import type { Connection, Link, Snapshot } from '@parlor/client';
import { diff } from '@parlor/core/json';
import type { Line, SceneView } from '@parlor/core/protocol';
import { Guide } from '@parlor/core/room/guide';
import { describeLine, describeMatch, describeRoom } from './descriptions.ts';
import { ask } from './questions.ts';

/** Follows a connection, and tells each thing that happens once. */
export class Narrator {
  readonly #connection: Pick<Connection, 'snapshot' | 'now' | 'ask'>;
  readonly #guide = new Guide([]);
  #told: Snapshot | null = null;

  constructor(connection: Pick<Connection, 'snapshot' | 'now' | 'ask'>) {
    this.#connection = connection;
  }

  /** What has happened since the last call, as lines to print. */
  async news(): Promise<string[]> {
    const before = this.#told;
    const { snapshot } = this.#connection;
    this.#told = snapshot;

    const links = before ? linkNews(before.link, snapshot.link) : [];
    const { room, lines, games } = snapshot;
    if (!room) {
      if (!before?.room) return links;
      // The last lines say why, to someone who was removed.
      const parting = linesAfter(before.lines, lines).map(describeLine);
      return [...links, ...parting, `You are no longer in ${before.room.name}.`];
    }
    if (before?.room?.name !== room.name || before.you.id !== snapshot.you.id)
      return [...links, ...(await this.#arrival(room, snapshot))];

    const { prompt } = room;
    return [
      ...links,
      ...(room.invitation === before.room.invitation ? [] : describeRoom(room, games)),
      ...linesAfter(before.lines, lines).map(describeLine),
      ...this.#guide.noticesFor(room, diff(before.room, room)),
      ...(prompt && prompt.id !== before.room.prompt?.id ? ask(prompt) : []),
    ];
  }

  /** The recent lines may not reach back to the deal, so a running match is described as well. */
  async #arrival(room: SceneView, { lines, games }: Snapshot): Promise<string[]> {
    this.#guide.resume(room);
    return [
      ...describeRoom(room, games),
      ...lines.map(describeLine),
      ...(room.match?.isOver === false ? await describeMatch(room, this.#connection) : []),
      ...(room.prompt ? ask(room.prompt) : []),
    ];
  }
}

function linkNews(before: Link, after: Link): string[] {
  if (before.state === after.state || after.state === 'closed') return [];
  return [after.state === 'online' ? 'Connected again.' : 'The connection is lost. Retrying.'];
}

/** After a reconnection the lines are copies, and the place is found by the last few texts. */
function linesAfter(told: readonly Line[], lines: readonly Line[]): readonly Line[] {
  const last = told.at(-1);
  if (!last) return lines;
  if (lines.includes(last)) return lines.slice(lines.indexOf(last) + 1);

  const tail = told.slice(-3).reverse();
  const place = lines.findLastIndex((_, index) =>
    tail.every(({ text }, back) => (lines[index - back]?.text ?? text) === text),
  );
  return lines.slice(place + 1);
}
