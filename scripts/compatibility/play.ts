// How the protocol 1 client sets up each game and plays it. As frozen as the client is.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, isObject } from './protocol-1-client.ts';
import type { Client, Listener, Message } from './protocol-1-client.ts';

/** Bots and balls come quickly at this speed, and an hour's deadline is still out of reach. */
export const SPEED = '--speed=50';
const HOUR = 3600;
const ROOM_OPTIONS = { graceSeconds: HOUR, againSeconds: HOUR };
const PATIENCE_MILLISECONDS = 50_000;

/** Release 0.1.0 takes the first two for one answer. */
const LIES = ['3.5', '35', 'Eight', '8', 'Salt & pepper', 'salt and pepper'];

export const TABLES = [
  {
    game: 'mafia',
    names: ['cy', 'dee', 'eve', 'Zoë', 'flo'],
    bots: 2,
    options: {
      nightSeconds: HOUR,
      statementSeconds: HOUR,
      accusationSeconds: HOUR,
      trialSeconds: HOUR,
    },
  },
  {
    game: 'codebreaker',
    names: ['fay', 'gus'],
    bots: 1,
    options: { seats: 4, startSeconds: HOUR, lengthSeconds: HOUR, guessSeconds: HOUR },
  },
  {
    game: 'bluffer',
    names: ['hal', 'ivy', 'kim', 'lee', 'max', 'ned'],
    bots: 1,
    options: { questions: 2, lieSeconds: HOUR, pickSeconds: HOUR },
  },
  { game: 'pawns', names: ['ann'], bots: 1, options: { turnSeconds: HOUR } },
  {
    game: 'bingo',
    names: ['jo', '小明'],
    bots: 1,
    options: { lenient: true, startSeconds: HOUR, drawSeconds: 2 },
  },
];

export type Table = (typeof TABLES)[number];

/** The host, and then the guests. */
export type Party = [Client, ...Client[]];

/** Seats a party in a room that is named after the game, and starts the match. */
export async function openTable(port: number, table: Table, listener?: Listener): Promise<Party> {
  const { game, names, bots, options } = table;
  const [host, ...guests] = await Promise.all(
    names.map((name) => connect(port, { name }, listener)),
  );
  if (!host) throw new Error('A table needs a host.');

  // The host queues last, so that no countdown runs out while the options are set.
  await host.must({ type: 'join', room: game, watch: true }, { type: 'chooseGame', game });
  for (const [option, value] of Object.entries({ ...options, ...ROOM_OPTIONS })) {
    await host.must({ type: 'set', option, value });
  }
  await host.must({ type: 'queue' });
  for (const guest of guests) {
    await guest.must({ type: 'join', room: game }, { type: 'whisper', to: host.name, text: 'Hi' });
  }
  await host.must({ type: 'say', text: `Shall we play ${game}? 🎲` });
  if (game === 'bluffer') await host.must({ type: 'planNight', games: [game, 'mafia'] });
  if (game === 'mafia') await host.must({ type: 'setPrivate', private: true });
  await host.must({ type: 'addBots', count: bots });
  if (!host.view?.match) await host.must({ type: 'start' });

  // A reply comes after every update that was sent before it.
  for (const guest of guests) await guest.ask('games');
  return [host, ...guests];
}

/** Each player answers whatever they are asked, until the condition holds. */
export async function play(party: Party, isDone = () => isOver(party)): Promise<void> {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (!isDone()) {
    if (performance.now() > deadline) {
      throw new Error(`The match is stuck at ${JSON.stringify(party[0].view)}`);
    }
    await Promise.all(party.map(move));
    await sleep(5);
  }
}

function isOver(party: Party): boolean {
  return party.every(({ view }) => view?.match?.isOver);
}

async function move(player: Client, index: number): Promise<void> {
  const { prompt, match } = player.view ?? {};
  if (!prompt || !match || match.isOver || isDead(match.board)) return;

  const write = (text?: string): Promise<Message> =>
    player.run({ type: 'write', prompt: prompt.id, text });

  if (match.game === 'bingo') await markCard(player, write);
  else if (prompt.text) await write(match.game === 'codebreaker' ? guess(player) : LIES[index]);
  else await player.run({ type: 'choose', prompt: prompt.id, choice: prompt.choices[0]?.key });
}

function isDead({ me }: Message): boolean {
  return isObject(me) && isObject(me.task) && me.task.kind === 'watch';
}

function guess({ lastCommand }: Client): string {
  return [0, 1, 2].map((place) => (lastCommand + place) % 10).join('');
}

const linesRead = new WeakMap<Client, number>();

/** The table is lenient, so a wrong mark or claim is only refused. */
async function markCard(player: Client, write: (text: string) => Promise<Message>): Promise<void> {
  const unread = player.lines.slice(linesRead.get(player));
  linesRead.set(player, player.lines.length);
  for (const { text } of unread) {
    const [, ball] = /^Drawing: (\w+)/.exec(text) ?? [];
    if (ball && (await write(ball)).ok) await write('bingo');
  }
}
