import { counted } from '@parlor/core/text';
import { hostName, type Situation } from '../situation.ts';
import { choicesOf, clubChoice, daemonPrompt, gameChoice, queueChoice } from './shown-prompt.ts';
import type { MaybeChoice, Result, Screen, ShownPrompt } from './shown-prompt.ts';

export function lobbyPrompt(situation: Situation, screen: Screen): ShownPrompt {
  const { room, chosen, queue, may } = situation;
  const { connection, open } = screen;
  const isReady = chosen !== null && queue.length >= chosen.table.minSeats;
  const short = chosen ? chosen.table.idealSeats - queue.length : 0;
  const count = Math.max(1, short);

  const choices = choicesOf(
    ...(room.prompt ? daemonPrompt(room.prompt, screen).choices : []),
    room.lastNight === 'due' && repeatChoice(situation, screen),
    may('start') &&
      isReady && {
        key: 'start',
        label: isNightDue(situation) ? `Start ${chosen.game.title}` : 'Start',
        run: () => connection.send({ type: 'start' }),
      },
    may('addBots') &&
      chosen && {
        key: 'bots',
        label: `Add ${counted(count, 'bot')}`,
        run: () => connection.send({ type: 'addBots', count }),
      },
    !room.night && gameChoice(situation, screen),
    may('set') && chosen && { key: 'settings', label: 'Settings', run: () => open('settings') },
    room.lastNight === 'kept' && repeatChoice(situation, screen),
    may('planNight') &&
      !room.night && { key: 'night', label: 'Plan a night', run: () => open('night') },
    !room.prompt && queueChoice(situation, screen),
    room.club && clubChoice(situation, screen),
  );
  const isPressing = may('start') || room.prompt !== null;
  // The id follows the first choice, so that the mark moves to Start once there are enough players.
  const usual = isPressing ? choices[0]?.key : undefined;
  return {
    id: `lobby.${usual}`,
    title: 'What next',
    question: lobbyQuestion(situation),
    choices,
    isPressing,
    usual,
  };
}

/** A club has woken, and its chosen game is only the one that ended its last night. */
function isNightDue({ room }: Situation): boolean {
  return room.lastNight === 'due' && !room.night;
}

function repeatChoice({ room, may }: Situation, { connection }: Screen): MaybeChoice {
  if (room.night || !may('repeatNight')) return null;
  const run = (): Promise<Result> => connection.send({ type: 'repeatNight' });
  return { key: 'repeat', label: 'Same as last time', hotkey: 's', run };
}

function lobbyQuestion(situation: Situation): string {
  const { room, chosen, queue, may } = situation;
  if (room.prompt) return room.prompt.question;
  if (!chosen || isNightDue(situation))
    return may('chooseGame')
      ? 'What shall we play?'
      : `Waiting for ${hostName(situation)} to choose a game.`;

  const missing = chosen.table.minSeats - queue.length;
  if (missing > 0) return `${chosen.game.title} needs ${counted(missing, 'more player')}.`;
  const players = counted(Math.min(queue.length, chosen.table.maxSeats), 'player');
  if (may('start')) return `${players} in game, start?`;
  return room.countdown
    ? 'The match starts soon.'
    : `${players} in game. Waiting for ${hostName(situation)} to start.`;
}
