// A TBGP client as an outsider wrote it against release 0.1.0. It imports nothing of Parlor.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

/** Its reply shows that all which the command before it caused has arrived. */
const MARKER = 'MARKER';

const NEWCOMER = `
  JOIN den, NICK tess, NICK again, LISTGAMES, TOKEN, ROOMS, WATCH den, LEAVE, JOIN den, WHO,
  MSG hello, WHISPER nobody hello, MUTE nobody, SITOUT, QUEUE, GAME bluffer, SET questions 1,
  SET questions 0, BOT 2, UNBOT, UNBOT, NIGHT bluffer mafia, ENDNIGHT, STARTGAME MAFIA,
  STARTGAME CODEBREAKER, SELECTRESP 9, SELECTRESP 0, TXTRESP 112, PAUSE, UNPAUSE, ADDTIME 5,
  TXTRESP f, LEADERBOARD mafia, KICK nobody, HOST nobody, STANDIN nobody, CALLOFF, SELECTRESP 1`;

/** Hides what chance decides. */
function mask(line: string): string {
  return line.replace(/[\da-f]{64}/, '…').replace(/(TOKEN ACCEPTED|The code was) \S+/, '$1 …');
}

async function converse(port: number, commands: readonly string[]): Promise<string[]> {
  const socket = connect(port, '127.0.0.1');
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  const transcript: string[] = [];

  for (const command of commands) {
    transcript.push(`> ${command}`);
    socket.write(`${command}\n${MARKER}\n`);
    for (;;) {
      const { done, value } = await lines.next();
      if (done) throw new Error(`The daemon hung up after:\n${transcript.join('\n')}`);
      if (value.startsWith(`SYSMSG ${MARKER} UNIDENTIFIED`)) break;
      transcript.push(mask(value));
    }
  }
  socket.destroy();
  return transcript;
}

/** Looks at each stored match, whose deal is fixed, and then tries the commands as a newcomer. */
export async function transcribe(port: number, tokens: readonly string[]): Promise<string> {
  const visits = tokens.map((token) => [`RESUME ${token}`, 'LOOK', 'SELECTRESP 99']);
  const transcript: string[] = [];
  for (const commands of [...visits, NEWCOMER.trim().split(/,\s+/)]) {
    transcript.push(...(await converse(port, commands)), '');
  }
  return transcript.join('\n');
}

/** Starts a game among bots, answers whatever is asked, and returns the lines up to the summary. */
export async function playOverTbgp(port: number, game: string, bots: number): Promise<string[]> {
  const socket = connect(port, '127.0.0.1');
  socket.write(`NICK ${game}-fan\nJOIN ${game}\nBOT ${bots}\nSTARTGAME ${game}\n`);

  const lines: string[] = [];
  for await (const line of createInterface(socket)) {
    lines.push(line);
    if (line.startsWith('SYSMSG STARTGAME ACCEPTED Summary: ')) break;
    if (line.startsWith('ASKCHOICES ')) socket.write('SELECTRESP 0\n');
    if (line.startsWith('ASKTXT ') && game !== 'bingo') socket.write('TXTRESP 012\n');
    const [, ball] = /^GAMEMSG Drawing: (\w+)/.exec(line) ?? [];
    if (ball) socket.write(`TXTRESP ${ball}\n`);
  }
  socket.destroy();
  return lines;
}
