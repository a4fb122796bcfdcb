import { membersOf, type Reply } from '@parlor/core/protocol';
import { isModerating } from '../members.ts';
import { queuePlace, type Situation } from '../situation.ts';
import { lobbyPrompt } from './lobby.ts';
import { podiumPrompt, resultsPrompt } from './results.ts';
import { choicesOf, daemonPrompt, queueChoice } from './shown-prompt.ts';
import type { MaybeChoice, Page, Screen, ShownChoice, ShownPrompt } from './shown-prompt.ts';

/** What to offer the player on this page. */
export function promptFor(page: Page, situation: Situation, screen: Screen): ShownPrompt {
  switch (page) {
    case 'match':
      return matchPrompt(situation, screen);
    case 'results':
    case 'final-board':
      return resultsPrompt(page, situation, screen);
    case 'podium':
      return podiumPrompt(situation, screen);
    case 'lobby':
      return lobbyPrompt(situation, screen);
  }
}

function matchPrompt(situation: Situation, screen: Screen): ShownPrompt {
  const { room, may } = situation;
  const unasked = isModerating(situation) ? moderatorPrompt : waitingPrompt;
  const prompt = room.prompt ? daemonPrompt(room.prompt, screen) : unasked(situation, screen);
  if (room.clock.pausedAt === null) return prompt;
  return {
    ...prompt,
    title: may('unpause') ? `Paused · ${screen.howToResume}` : 'Paused by the host',
  };
}

/** Spares the host a wait for someone who has dropped. */
function standInChoices({ room, may }: Situation, { connection }: Screen): ShownChoice[] {
  const { match } = room;
  if (!match || !may('standIn')) return [];
  const covered = match.standIns.map((seat) => match.names[seat]);
  return membersOf(room)
    .filter(({ name, isAway, place }) => isAway && place === 'seated' && !covered.includes(name))
    .map(({ name }) => ({
      key: `stand-in ${name}`,
      label: `Let a bot play for ${name}`,
      run: () => connection.send({ type: 'standIn', name }),
    }));
}

function skipChoice({ room }: Situation, { connection }: Screen): MaybeChoice {
  const run = (): Promise<Reply> => connection.send({ type: 'skip' });
  return room.match?.canSkip && { key: 'skip', label: 'Skip to the end', confirm: true, run };
}

function moderatorPrompt(situation: Situation, screen: Screen): ShownPrompt {
  const { connection } = screen;
  const waiting = waitingPrompt(situation, screen);
  const hasClocks = situation.room.moderator?.hasClocks;
  const next: ShownChoice = {
    key: 'next',
    label: 'Next phase',
    hotkey: 'n',
    confirm: true,
    run: () => connection.send({ type: 'next' }),
  };
  const clocks: ShownChoice = {
    key: 'clocks',
    label: hasClocks ? 'Clocks off' : 'Clocks on',
    hotkey: 'c',
    run: () => connection.send({ type: 'setClocks', on: !hasClocks }),
  };
  return {
    ...waiting,
    id: 'moderating',
    title: 'You are moderating',
    choices: [next, clocks, ...waiting.choices],
    isPressing: true,
  };
}

function waitingPrompt(situation: Situation, screen: Screen): ShownPrompt {
  const { shown, place } = situation;
  const waiting = shown?.banner.waiting ?? shown?.banner.phase;
  const queued =
    place === 'queued' && `You are number ${queuePlace(situation)} in the lobby queue.`;
  return {
    id: 'waiting',
    title: place === 'seated' ? 'Waiting' : 'Watching',
    question: [waiting && `${waiting}.`, queued].filter(Boolean).join(' '),
    choices: choicesOf(
      skipChoice(situation, screen),
      queueChoice(situation, screen),
      ...standInChoices(situation, screen),
    ),
    isPressing: false,
  };
}
