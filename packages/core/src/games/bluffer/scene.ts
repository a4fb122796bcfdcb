import { blocks, caption, hero, named, toned } from '../../scene/index.ts';
import type { Block, Card, PlayerItem, Scene } from '../../scene/index.ts';
import { choiceKeyOf } from './presentation.ts';
import type { Reveal, RevealedLie } from './state.ts';
import type { BlufferView, PhaseView } from './view.ts';

/** The part of the reveal's time over which it unfolds. The rest is for reading it. */
const UNFOLDING = 0.55;

type Asked = Extract<PhaseView, { kind: 'lying' | 'picking' }>;

export function sceneOf(view: BlufferView): Scene {
  const { phase, reveals } = view;
  if (phase.kind === 'lying' || phase.kind === 'picking') return asking(view, phase);
  const reveal = reveals.at(-1);
  return reveal ? revealing(view, reveal) : [];
}

/** Question files write the gap in a sentence as `<BLANK>`. */
function withGaps(question: string): string {
  return question.replaceAll('<BLANK>', '_____');
}

function asking(view: BlufferView, phase: Asked): Scene {
  const players = view.players.flatMap(({ hasAnswered, hasLeft }, seat): PlayerItem[] =>
    hasLeft ? [] : [{ seat, state: hasAnswered ? 'done' : 'thinking' }],
  );
  return blocks(
    phase.kind === 'lying' ? hero('Lie!', { tone: 'special' }) : hero('Pick!', { tone: 'accent' }),
    caption(withGaps(phase.question), { kind: 'question', priority: 'high' }),
    phase.author !== undefined &&
      caption([...named([phase.author]), ' wrote this one, and sits it out'], { tone: 'muted' }),
    phase.kind === 'picking' && choiceCards(view, phase),
    phase.lie !== null && caption([toned('muted', 'Your lie: '), toned('special', phase.lie)]),
    { type: 'players', kind: 'checklist', players },
  );
}

function choiceCards(view: BlufferView, phase: Extract<Asked, { kind: 'picking' }>): Block {
  const me = view.players[view.seat ?? -1];
  const mayPick = me !== undefined && !me.hasAnswered && !me.hasLeft;
  const cards = phase.choices.map((text, place): Card => ({
    text,
    ...(mayPick && { answer: { choice: choiceKeyOf(place) } }),
    ...(text === phase.pick && { isChosen: true }),
  }));
  return { type: 'cards', cards };
}

/** The lies one by one, the most successful last, and then the truth. */
function revealing({ phase, seat }: BlufferView, reveal: Reveal): Scene {
  const { question, lies, truth, finders, gains } = reveal;

  function at(beat: number): { showAt?: number } {
    if (phase.kind !== 'reveal') return {};
    const left = 1 - (UNFOLDING * beat) / (lies.length + 1);
    return { showAt: Math.round(phase.endsAt - left * phase.seconds * 1000) };
  }
  const last = at(lies.length + 1);

  const found = finders.length > 0 ? ['found by ', ...named(finders)] : 'Nobody found it';
  const gain = gains[seat ?? -1] ?? 0;
  const verdict = finders.includes(seat ?? -1) ? toned('good', 'correct!') : toned('bad', 'wrong!');

  return blocks(
    hero('The lies', { tone: 'special', priority: 'low' }),
    caption(withGaps(question), { tone: 'muted' }),
    {
      type: 'cards',
      priority: 'high',
      cards: lies.map((lie, beat) => ({ ...lieCard(lie), ...at(beat) })),
    },
    hero(truth, { tone: 'good', ...last }),
    caption(['The correct answer is: ', toned('good', truth)], { priority: 'high', ...last }),
    caption(found, { tone: 'muted', place: 'under', ...last }),
    seat !== null &&
      seat !== reveal.author &&
      caption([verdict, toned(gain > 0 ? 'good' : 'muted', ` +${gain}pts`)], {
        priority: 'high',
        ...last,
      }),
  );
}

function lieCard({ text, authors, victims }: RevealedLie): Card {
  return {
    text,
    ...(authors.length > 0 ? { authors } : { source: 'a decoy' }),
    ...(victims.length > 0
      ? { tone: 'bad', verdict: toned('bad', 'fooled'), chosenBy: victims }
      : { verdict: toned('muted', 'fooled nobody') }),
  };
}
