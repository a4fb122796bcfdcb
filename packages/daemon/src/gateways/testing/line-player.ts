import type { PromptView } from '@parlor/core';
import type { SocketClient } from '../../testing/socket-client.ts';
import type { TbgpClient } from '../../testing/tbgp-client.ts';
import { newsLines, promptLine } from '../tbgp/lines.ts';

const SPOTS = [0, 1, 2, 3, 4];

/** The twelve winning lines of a Bingo card, as indexes of its squares. */
const BINGO_LINES = [
  ...SPOTS.map((row) => SPOTS.map((column) => row * 5 + column)),
  ...SPOTS.map((column) => SPOTS.map((row) => row * 5 + column)),
  SPOTS.map((spot) => spot * 6),
  SPOTS.map((spot) => spot * 4 + 4),
];

/** Plays every game from TBGP's lines alone, as a person at `nc` must be able to. */
export class LinePlayer {
  readonly #name: string;
  /** Codebreaker: the codes of three digits that fit every clue so far. */
  #codes = Array.from({ length: 1000 }, (_, code) => String(code).padStart(3, '0')).filter(
    (code) => new Set(code).size === 3,
  );
  readonly #card: string[] = [];
  readonly #marked = new Set(['FREE']);
  #texts = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** The commands that this line calls for. */
  read(line: string): string[] {
    if (line.startsWith('ASKCHOICES ')) return choose(line);
    if (line.startsWith('ASKTXT ')) return this.#write(line);

    const clue = /^GAMEMSG (\d+): Correct Positions: (\d), Incorrect Positions: (\d)$/.exec(line);
    if (clue) this.#codes = this.#codes.filter((code) => fits(code, clue.slice(1)));

    const [, row] = /^GAMEMSG Card row \d: (.*)$/.exec(line) ?? [];
    if (row && this.#card.length < 25) this.#card.push(...row.split(' '));

    const [, ball] = /^GAMEMSG Drawing: (\w+)$/.exec(line) ?? [];
    return ball && this.#card.includes(ball) ? this.#mark(ball) : [];
  }

  #write(line: string): string[] {
    if (this.#card.length > 0) return [];
    if (line.includes('different digits')) return [`TXTRESP ${this.#codes[0]}`];
    return [`TXTRESP words ${++this.#texts} of ${this.#name}`];
  }

  #mark(ball: string): string[] {
    this.#marked.add(ball);
    const isMarked = (square: number): boolean => this.#marked.has(this.#card[square] ?? '');
    const hasLine = BINGO_LINES.some((line) => line.every(isMarked));
    return [`TXTRESP ${ball}`, ...(hasLine ? ['TXTRESP bingo'] : [])];
  }
}

function fits(code: string, [guess = '', correct, misplaced]: readonly string[]): boolean {
  const digits = guess.split('');
  const inPlace = digits.filter((digit, place) => code[place] === digit).length;
  const shared = digits.filter((digit) => code.includes(digit)).length;
  return inPlace === Number(correct) && shared - inPlace === Number(misplaced);
}

/** The first choice, except that a pawn heads for its goal, a bid is called, and nobody plays again. */
function choose(line: string): string[] {
  if (line.includes('Play again?')) return [];
  const forward = line.includes('column 0') ? /\[(\d)\] Left/ : /\[(\d)\] Right/;
  const choice = forward.exec(line) ?? /\[(\d)\] Call\b/.exec(line);
  return [`SELECTRESP ${choice?.[1] ?? 0}`];
}

/** Gives a `LinePlayer`'s command through socket.io, as an answer to `asked`. */
export function answerBySocket(
  client: SocketClient,
  asked: PromptView,
  command: string,
): ReturnType<SocketClient['run']> {
  const [verb, ...words] = command.split(' ');
  const text = words.join(' ');
  const choice =
    verb === 'SELECTRESP'
      ? asked.choices[Number(text)]
      : asked.choices.find(({ key }) => key === text);

  if (choice) return client.run({ type: 'choose', prompt: asked.id, choice: choice.key });
  return client.run({ type: 'write', prompt: asked.id, text });
}

export function playOverTbgp(client: TbgpClient, name: string): void {
  const player = new LinePlayer(name);
  client.onLine((line) => {
    for (const command of player.read(line)) void client.send(command).catch(() => null);
  });
}

export function playOverSocket(client: SocketClient): void {
  const player = new LinePlayer(client.welcome.name);
  let read = client.lines.length;
  let askedId: string | undefined;

  client.socket.on('update', () => {
    const prompt = client.view?.prompt;
    const lines = newsLines(client.lines.slice(read), client.welcome.name);
    if (prompt && prompt.id !== askedId) lines.push(promptLine(prompt));
    read = client.lines.length;
    askedId = prompt?.id;

    const commands = lines.flatMap((line) => player.read(line));
    if (prompt) for (const command of commands) void answerBySocket(client, prompt, command);
  });
}
