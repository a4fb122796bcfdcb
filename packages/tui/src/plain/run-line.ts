import { refuse } from '@parlor/core';
import { refuseWidened } from '@parlor/core/protocol';
import { firstWord } from '@parlor/core/text';
import { findSlashCommand } from '@parlor/core/text-commands';
import { SeatSwitch } from '../watch/seat-switch.ts';
import { runSlashLine } from './commands.ts';
import type { NextLine } from './next-line.ts';
import type { Player, Told } from './player.ts';
import { answerOf, isNumber } from './questions.ts';

const TOO_LATE = refuse('too-late', 'That was too late for its question, and was not sent.');

/** Does what a line of input says, unless that could take its words to the wrong people. */
export async function runLine(
  line: string,
  player: Player,
  next: NextLine,
  isInteractive: boolean,
): Promise<Told> {
  if (line === '') return [];
  const [word, seat] = firstWord(line);
  const { connection } = player;
  if (connection instanceof SeatSwitch && word === '/seat') return connection.switchTo(seat) ?? [];

  const said = saidIn(line);
  if (said === undefined && line.startsWith('/')) return runSlashLine(line, player);

  const prompt = player.room?.prompt;
  const answer = prompt && said === undefined ? answerOf(prompt, line) : null;
  if (answer && 'choice' in answer) return player.answer(line);

  const isChat = said !== undefined || (!isNumber(line) && (!answer || next.isChat));
  const words = { text: said ?? line, isChat };
  const isLate = said === undefined && (answer ? next.wasCutOff : next.mayBeLate);
  if (isLate) return player.hold(TOO_LATE, words);
  if (!isChat && !answer) return answerNumber(line, player, isInteractive);
  if (!next.isOverheard) return player.deliver(words);
  return player.hold(refuseWidened(player.room?.heardBy ?? null), words);
}

function answerNumber(line: string, player: Player, isInteractive: boolean): Promise<Told> {
  // A number is never chat, since it may be a secret pick. In a script it is ahead of its question.
  return isInteractive ? player.answer(line) : player.answerNext(line);
}

/** The text of a `/say`, which is held back as any other chat is. */
function saidIn(line: string): string | undefined {
  const [, text] = firstWord(line);
  return text !== '' && findSlashCommand(line)?.name === 'msg' ? text : undefined;
}
