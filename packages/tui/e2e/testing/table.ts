import { isRefusal } from '@parlor/core';
import { findGame } from '@parlor/core/games';
import type { Command, RoomView } from '@parlor/core/protocol';
import { readGameLog } from '../../../daemon/src/testing/read-logs.ts';
import { until } from '../../../daemon/src/testing/until.ts';
import { connect } from '../../src/network/connect.ts';
import type { Machine, MachineDaemon } from './machine.ts';

const SPEED = 50;
const LONGEST_TIMER = 3600;
const BOTS: Readonly<Record<string, number>> = { mafia: 4, bluffer: 2, pawns: 1 };

/** A room whose host makes no move, and so sees what happens whatever the screens look like. */
export interface Table {
  readonly daemon: MachineDaemon;
  /** The arguments with which a player comes to it. */
  argsFor(name: string): string[];
  room(): RoomView | null;
  readonly isOver: () => boolean;
  /** Waits for these players, and for the match. */
  start(...names: string[]): Promise<void>;
  /** What the game log says that a player has done. */
  deedsOf(name: string): string[];
}

/** Bots are quick here and no turn runs out, so a match ends only if the players' keys work. */
export async function setTable(
  machine: Machine,
  game: string,
  bots = BOTS[game] ?? 0,
): Promise<Table> {
  const daemon = await machine.daemon(`--speed=${SPEED}`);
  const host = await connect({ address: daemon.address, name: 'host' });
  if (isRefusal(host)) throw new Error(host.message);
  machine.onClose(() => host.close());

  for (const command of preparations(game, bots)) {
    const reply = await host.send(command);
    if (!reply.ok) throw new Error(`${JSON.stringify(command)}: ${reply.message}`);
  }

  const room = (): RoomView | null => host.snapshot.room;
  const isHere = (name: string): boolean =>
    Object.values(room()?.members ?? {}).some((member) => member.name === name);
  return {
    daemon,
    room,
    argsFor: (name) => ['connect', daemon.address, '--name', name, '--room', 'den'],
    isOver: () => Boolean(room()?.results),
    deedsOf: (name) =>
      readGameLog(daemon.dataDir).flatMap((entry) => (entry.name === name ? entry.action : [])),
    async start(...names) {
      await until(() => names.every(isHere));
      // Some games have started by themselves, and refuse.
      if (!room()?.match) await host.send({ type: 'start' });
      await until(() => room()?.match);
    },
  };
}

function preparations(game: string, bots: number): Command[] {
  const options = Object.keys(findGame(game)?.options ?? {});
  const turns = options.filter(
    (name) => name.endsWith('Seconds') && !/start|draw|reveal/i.test(name),
  );
  return [
    { type: 'join', room: 'den', watch: true },
    { type: 'chooseGame', game },
    ...[...turns, 'graceSeconds'].map((option): Command => ({
      type: 'set',
      option,
      value: LONGEST_TIMER,
    })),
    // A bot could have Bingo before a slow terminal shows a ball. An idle rival lets all 75 come.
    ...(game === 'bingo' ? [{ type: 'queue' } as const] : []),
    ...(bots > 0 ? [{ type: 'addBots', count: bots } as const] : []),
  ];
}
