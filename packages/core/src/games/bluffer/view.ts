import type { Seat } from '../../step.ts';
import { answersOf } from './rules.ts';
import { authorOf, type BlufferState, type Player, type Reveal } from './state.ts';

export interface PlayerView extends Player {
  /** In this phase: has written a lie, has picked, or sits out their own question. */
  readonly hasAnswered: boolean;
}

interface Timed {
  /** Room time. The phase began `seconds` before it. */
  readonly endsAt: number;
  readonly seconds: number;
}

interface Asked extends Timed {
  readonly question: string;
  readonly category: string | null;
  /** The viewer's own. */
  readonly lie: string | null;
  /** The seat that wrote the question, and sits it out. */
  readonly author?: Seat;
}

export type PhaseView =
  | (Asked & { readonly kind: 'lying' })
  | (Asked & {
      readonly kind: 'picking';
      /** The viewer's list. A spectator sees every choice. */
      readonly choices: readonly string[];
      /** The viewer's own. */
      readonly pick: string | null;
    })
  /** The last of `reveals` is on show. `points` already includes its `gains`. */
  | (Timed & { readonly kind: 'reveal' })
  | { readonly kind: 'over' };

export interface BlufferView {
  /** The viewer's; null for a spectator. */
  readonly seat: Seat | null;
  readonly players: readonly PlayerView[];
  /** Which question this is, from 1. */
  readonly round: number;
  readonly rounds: number;
  readonly phase: PhaseView;
  /** Every question that has been settled, oldest first. */
  readonly reveals: readonly Reveal[];
}

export function viewOf(state: BlufferState, seat: Seat | null): BlufferView {
  const answers = answersOf(state.phase);
  const author = authorOf(state);
  return {
    seat,
    players: state.players.map(({ name, points, hasLeft }, place) => ({
      name,
      points,
      hasLeft,
      hasAnswered: typeof answers?.[place] === 'string' || place === author,
    })),
    round: state.options.questions - state.deck.length,
    rounds: state.options.questions,
    phase: phaseView(state, seat),
    reveals: state.reveals,
  };
}

function phaseView({ phase, options, players }: BlufferState, seat: Seat | null): PhaseView {
  if (phase.kind === 'over') return { kind: 'over' };
  const endsAt = phase.deadline;
  if (phase.kind === 'reveal') return { kind: 'reveal', endsAt, seconds: options.revealSeconds };

  const { question, category } = phase.card;
  const author = authorOf({ phase, players });
  const lie = ownOf(phase.lies, seat);
  const asked = { endsAt, question, category, lie, ...(author !== null && { author }) };
  if (phase.kind === 'lying') return { kind: 'lying', seconds: options.lieSeconds, ...asked };

  return {
    kind: 'picking',
    seconds: options.pickSeconds,
    ...asked,
    choices: ownOf(phase.lists, seat) ?? phase.choices,
    pick: ownOf(phase.picks, seat),
  };
}

function ownOf<Item>(bySeat: readonly Item[], seat: Seat | null): Item | null {
  return seat === null ? null : (bySeat[seat] ?? null);
}
