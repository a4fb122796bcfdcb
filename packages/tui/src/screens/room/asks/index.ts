import { membersOf } from '@parlor/core/protocol';
import type { Ask, Option } from '../../../panes/ask.ts';
import { queuePlace, type Situation } from '../situation.ts';
import type { Stage } from '../stage.ts';
import { lobbyAsk } from './lobby.ts';
import { daemonAsk, options, queueOption, type Means } from './options.ts';
import { podiumAsk, resultsAsk } from './results.ts';

export function askAt(stage: Stage, situation: Situation, means: Means): Ask {
  switch (stage) {
    case 'match':
      return matchAsk(situation, means);
    case 'results':
    case 'final-board':
      return resultsAsk(stage, situation, means);
    case 'podium':
      return podiumAsk(situation, means);
    case 'lobby':
      return lobbyAsk(situation, means);
  }
}

function matchAsk(situation: Situation, means: Means): Ask {
  const { room, may, shown, place } = situation;
  const own = place === 'seated' ? shown?.game.prompt(shown.match.board) : null;
  const prompt = room.prompt && {
    ...room.prompt,
    question: own?.caption ?? room.prompt.question,
    dropsRefusedText: own?.text?.dropsRefused,
  };
  const ask = prompt
    ? { ...daemonAsk(prompt, means), topic: room.prompt?.question }
    : waitingAsk(situation, means);
  if (room.clock.pausedAt === null) return ask;
  return { ...ask, title: may('unpause') ? 'Paused · Esc, then Resume' : 'Paused by the host' };
}

/** Spares the host a wait for someone who has dropped. */
function standInOptions({ room, may }: Situation, { session }: Means): Option[] {
  const { match } = room;
  if (!match || !may('standIn')) return [];
  const covered = match.standIns.map((seat) => match.names[seat]);
  return membersOf(room)
    .filter(({ name, isAway, place }) => isAway && place === 'seated' && !covered.includes(name))
    .map(({ name }) => ({
      key: `stand-in ${name}`,
      label: `Let a bot play for ${name}`,
      run: () => session.connection.send({ type: 'standIn', name }),
    }));
}

function waitingAsk(situation: Situation, means: Means): Ask {
  const { shown, place } = situation;
  const waiting = shown?.banner.waiting ?? shown?.banner.phase;
  const queued =
    place === 'queued' && `You are number ${queuePlace(situation)} in the lobby queue.`;
  return {
    id: 'waiting',
    title: place === 'seated' ? 'Waiting' : 'Watching',
    question: [waiting && `${waiting}.`, queued].filter(Boolean).join(' '),
    choices: options(queueOption(situation, means), ...standInOptions(situation, means)),
    isPressing: false,
  };
}
