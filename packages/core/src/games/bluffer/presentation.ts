import type { Banner } from '../../game.ts';
import type { Prompt } from '../../prompt.ts';
import { waitingFor } from '../../text/index.ts';
import { MAX_LIE_LENGTH } from './card.ts';
import { revealLines, scoresLine } from './narration.ts';
import type { BlufferAction } from './state.ts';
import type { BlufferView, PlayerView } from './view.ts';

const PHASE_TITLES = { lying: 'Write a lie', picking: 'Pick the truth', reveal: 'Reveal' };

function isAwaited(player: PlayerView | undefined): boolean {
  return player !== undefined && !player.hasAnswered && !player.hasLeft;
}

/** A key that is a bare number could be taken for an answer that is one. */
export function choiceKeyOf(place: number): string {
  return `choice-${place}`;
}

export function promptOf(view: BlufferView): Prompt<BlufferAction> | null {
  const { seat, players, phase, round } = view;
  if (seat === null || !isAwaited(players[seat])) return null;

  if (phase.kind === 'lying') {
    return {
      id: `lie-${round}`,
      question: phase.question,
      caption: 'Write a lie to fool the others.',
      choices: [],
      text: {
        maxLength: MAX_LIE_LENGTH,
        placeholder: 'a lie that could pass for the truth',
        read: (text) => ({ type: 'lie', text }),
      },
    };
  }
  if (phase.kind !== 'picking') return null;

  return {
    id: `pick-${round}`,
    question: phase.question,
    caption: 'Which of these is the truth?',
    choices: phase.choices.map((choice, place) => ({
      key: choiceKeyOf(place),
      label: choice,
      confirm: true,
      action: { type: 'pick', choice },
    })),
  };
}

export function bannerOf({ phase, players, round, rounds }: BlufferView): Banner {
  const title = `Question ${round} of ${rounds}`;
  if (phase.kind === 'over') return { phase: 'Final scores', timer: null, waiting: null, title };

  const next = round < rounds ? 'the next question' : 'the final scores';
  return {
    phase: `${title} · ${PHASE_TITLES[phase.kind]}`,
    timer: { endsAt: phase.endsAt, seconds: phase.seconds },
    waiting: phase.kind === 'reveal' ? `Waiting for ${next}` : waitingLine(players),
    title,
    note: (phase.kind !== 'reveal' && phase.category) || undefined,
  };
}

function waitingLine(players: readonly PlayerView[]): string {
  return waitingFor(players.filter(isAwaited).map(({ name }) => name));
}

export function describe(view: BlufferView): string[] {
  return [...phaseLines(view), scoresLine(view.players)];
}

function phaseLines({ phase, players, round, rounds, reveals }: BlufferView): string[] {
  if (phase.kind === 'reveal' || phase.kind === 'over') {
    const reveal = reveals.at(-1);
    return reveal ? [reveal.question, ...revealLines(players, reveal)] : [];
  }

  const lines = [`Question ${round} of ${rounds}: ${phase.question}`];
  if (phase.lie !== null) lines.push(`Your lie: ${phase.lie}`);
  if (phase.kind === 'picking') {
    lines.push(...phase.choices.map((choice) => `- ${choice}`));
    if (phase.pick !== null) lines.push(`You picked: ${phase.pick}`);
  }
  return [...lines, waitingLine(players)];
}
