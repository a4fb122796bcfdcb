import { isRefusal, refuse } from '@parlor/core';
import { refuseWidened } from '@parlor/core/protocol';
import { firstWord } from '@parlor/core/text';
import { HOST_COMMANDS } from './host-commands.ts';
import type { NextLine } from './next-line.ts';
import { PLAYER_COMMANDS } from './player-commands.ts';
import type { Player, Told } from './player.ts';
import { answerOf, isNumber } from './questions.ts';
import type { SlashCommand } from './slash-command.ts';

const COMMANDS = [...PLAYER_COMMANDS, ...HOST_COMMANDS];

const TOO_LATE = refuse('too-late', 'That was too late for its question, and was not sent.');
const SAY = /^\/say\s+(.+)/i;

/** Does what a line of input says, unless that could take its words to the wrong people. */
export async function runLine(
  line: string,
  player: Player,
  next: NextLine,
  isInteractive: boolean,
): Promise<Told> {
  if (line === '') return [];
  const [, said] = SAY.exec(line) ?? [];
  if (said === undefined && line.startsWith('/')) return runCommand(line.slice(1), player);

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

async function runCommand(line: string, player: Player): Promise<Told> {
  const [typed, words] = firstWord(line);
  const name = typed.toLowerCase();
  if (name === 'help') return help();

  const command = COMMANDS.find(({ usage }) => firstWord(usage)[0] === name);
  if (!command) return refuse('unknown-command', 'There is no such command. /help lists them.');

  const wrongUse = refuse('usage', `Use it like this: /${command.usage}`);
  const needsWords = / [A-Z]/.test(command.usage);
  if (needsWords && words === '') return wrongUse;

  const told = await command.run(words, player);
  return isRefusal(told) && told.code === 'malformed' ? wrongUse : told;
}

function help(): Told {
  const describe = ({ usage, help }: SlashCommand): string => `  /${usage}: ${help}`;
  return [
    'When you are asked something, type a number or an answer. Any other line is chat.',
    ...PLAYER_COMMANDS.map(describe),
    'For the host:',
    ...HOST_COMMANDS.map(describe),
  ];
}
