import type { Banner } from '../../game.ts';
import type { Choice, Prompt } from '../../prompt.ts';
import { waitingFor } from '../../text/index.ts';
import { clueText, CODE_LENGTHS, MAX_GUESSES, typedDigits } from './code.ts';
import { guessCount, scoreText } from './outcome.ts';
import { codeWas } from './scene.ts';
import { MAX_TYPED_LENGTH, type CodebreakerAction } from './state.ts';
import type { CodebreakerView, GuessingView } from './view.ts';

const LENGTH_PROMPT: Prompt<CodebreakerAction> = {
  id: 'length',
  question: 'How many digits should the code have?',
  choices: CODE_LENGTHS.map((length) => ({
    key: String(length),
    label: String(length),
    hotkey: String(length),
    action: { type: 'length', length },
  })),
};

const FORFEIT: readonly Choice<CodebreakerAction>[] = [
  { key: 'f', label: 'Forfeit', hotkey: 'f', confirm: true, action: { type: 'forfeit' } },
];

const GUESS_FIELD: Prompt<CodebreakerAction>['text'] = {
  maxLength: MAX_TYPED_LENGTH,
  placeholder: 'Your guess',
  read: (text) => ({ type: 'guess', digits: typedDigits(text) }),
};

export function prompt(view: CodebreakerView): Prompt<CodebreakerAction> | null {
  if (view.phase === 'choosing') return view.seat === view.chooser ? LENGTH_PROMPT : null;
  if (view.phase === 'over' || view.dueAt === null) return null;
  return {
    id: String(view.guesses.length),
    question: `Guess the code: ${view.length} different digits, or f to forfeit`,
    choices: FORFEIT,
    text: GUESS_FIELD,
  };
}

export function banner(view: CodebreakerView): Banner {
  const title = 'The code';
  if (view.phase === 'over') {
    return { phase: 'Round over', timer: null, waiting: null, title, epilogue: codeWas(view.code) };
  }

  const timer = view.dueAt === null ? null : { endsAt: view.dueAt, seconds: view.seconds };
  if (view.phase === 'guessing') {
    return { phase: `${view.length} digits`, timer, waiting: timer ? null : awaited(view), title };
  }
  const waiting = `Waiting for ${view.names[view.chooser]} to choose the code's length`;
  return {
    phase: 'Code length',
    timer,
    waiting: view.seat === view.chooser ? null : waiting,
    title,
  };
}

function awaited({ names, finished }: GuessingView): string {
  return waitingFor(names.filter((_, seat) => !finished[seat]));
}

export function describe(view: CodebreakerView): string[] {
  switch (view.phase) {
    case 'choosing':
      return [`${view.names[view.chooser]} is choosing the code's length`];
    case 'guessing':
      return describeGuessing(view);
    case 'over':
      return [
        `The code was ${view.code}`,
        ...view.players.map((player, seat) => `${view.names[seat]}: ${scoreText(player)}`),
      ];
  }
}

function describeGuessing(view: GuessingView): string[] {
  const progress = view.used.map((used, seat) => {
    const ending = view.finished[seat] ? ', finished' : '';
    return `${view.names[seat]}: ${guessCount(used)} of ${MAX_GUESSES} used${ending}`;
  });
  return [
    view.code === null ? `The code has ${view.length} digits` : `The code was ${view.code}`,
    ...view.guesses.map(clueText),
    ...progress,
  ];
}
