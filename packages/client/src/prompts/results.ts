import { recapOf } from '@parlor/core/room/descriptions';
import { hostName, type Situation } from '../situation.ts';
import { choicesOf, clubChoice, daemonPrompt, gameChoice } from './shown-prompt.ts';
import type { MaybeChoice, Page, Screen, ShownChoice, ShownPrompt } from './shown-prompt.ts';

export function resultsPrompt(page: Page, situation: Situation, screen: Screen): ShownPrompt {
  const { room, shown, isRunning } = situation;
  const { exportMatch, open, show } = screen;
  const counts = room.results?.isVoid === false;
  const other: Page = page === 'results' ? 'final-board' : 'results';
  const go = (next: Page) => () => show(next);

  return {
    id: `results.${room.results?.number}`,
    title: 'Match over',
    question: room.prompt?.question ?? questionAfter(situation),
    isPressing: true,
    choices: choicesOf(
      ...againChoices(situation, screen),
      !room.night && gameChoice(situation, screen),
      counts && { key: 'debrief', label: 'Debrief', run: () => open('debrief') },
      shown &&
        !isRunning && {
          key: 'board',
          label: other === 'results' ? 'Standings' : 'Final board',
          run: go(other),
        },
      counts && exportMatch && { key: 'export', label: 'Export', run: exportMatch },
      !room.night && { key: 'lobby', label: isRunning ? 'Watch' : 'Lobby', run: go('lobby') },
    ),
  };
}

function questionAfter(situation: Situation): string {
  const { room, chosen, may } = situation;
  if (!room.night) return 'Play again?';
  if (room.night.isOver) return 'That was the last game of the night.';
  const starter = may('start') ? 'you start' : `${hostName(situation)} starts`;
  return `${chosen?.game.title ?? 'Another game'} is next, when ${starter} it.`;
}

/** The daemon's own `Play again?`, or its like in a game that the host starts. */
function againChoices({ room, chosen, may }: Situation, screen: Screen): MaybeChoice[] {
  const { connection, isSolo, show } = screen;
  const leavingResults = (choice: ShownChoice): ShownChoice => ({
    ...choice,
    run() {
      show('lobby');
      return choice.run();
    },
  });
  // Alone with bots there is nobody to count down for.
  if (room.prompt && !isSolo) return daemonPrompt(room.prompt, screen).choices.map(leavingResults);

  const isHostsCall = may('start') && (isSolo || chosen?.table.start === 'host') && !room.night;
  const onward = room.night?.isOver ? 'The podium' : 'Next game';
  return [
    leavingResults({
      key: 'again',
      label: room.night ? onward : 'Play again',
      hotkey: 'p',
      run: () => (isHostsCall ? connection.send({ type: 'start' }) : undefined),
    }),
    { key: 'quit', label: 'Quit', hotkey: 'q', run: () => connection.send({ type: 'leave' }) },
  ];
}

export function podiumPrompt(situation: Situation, screen: Screen): ShownPrompt {
  const { room, games, may } = situation;
  const { connection, copy, open } = screen;
  const recap = room.night ? recapOf(room.name, room.night, games).join('\n') : '';
  return {
    id: 'podium',
    title: 'What a night',
    question: 'Paste the recap into your group chat.',
    isPressing: true,
    usual: 'copy',
    choices: choicesOf(
      { key: 'copy', label: 'Copy the recap', run: () => copy(recap) },
      { key: 'recap', label: 'Show the recap', run: () => open('recap') },
      may('endNight') && {
        key: 'lobby',
        label: 'Back to the lobby',
        run: () => connection.send({ type: 'endNight' }),
      },
      clubChoice(situation, screen),
    ),
  };
}
