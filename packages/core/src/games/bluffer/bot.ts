import type { BotLevel, Seen } from '../../game.ts';
import type { Rng } from '../../random/index.ts';
import type { Seat } from '../../step.ts';
import { sameAsAny } from '../../text/index.ts';
import { isTruthOf } from './card.ts';
import type { BlufferAction, BlufferState } from './state.ts';
import type { BlufferView } from './view.ts';

/** For a pack so small that it has no decoys and no answers to spare. */
const LAST_RESORTS = ['nobody knows', 'none at all', 'it depends', 'there is no record'];

/** The best fake that nobody has written yet. It is all that a bot is told, and never the truth. */
export function hintFor({ phase }: BlufferState, seat: Seat): string | null {
  if (phase.kind !== 'lying') return null;

  const { card, lies } = phase;
  const known = card.botLies ?? card.fakes;
  const fakes = (known.length > 0 ? known : LAST_RESORTS).filter((fake) => !isTruthOf(card, fake));
  const isWritten = sameAsAny(lies.filter((lie) => lie !== null));
  return fakes.find((fake) => !isWritten(fake)) ?? fakes[seat % fakes.length] ?? null;
}

/** Knowing no more than the list, a bot of any level can only guess. */
export function bot({ view: { phase }, hint }: Seen<BlufferView>, rng: Rng): BlufferAction | null {
  if (phase.kind === 'picking') return { type: 'pick', choice: rng.pick(phase.choices) };
  return phase.kind === 'lying' && hint !== null ? { type: 'lie', text: hint } : null;
}

/** A few seconds, and never more than half of the time allowed. */
export function thinking({ phase }: BlufferView, _level: BotLevel, rng: Rng): number {
  const wish = phase.kind === 'lying' ? 2000 + rng.int(4000) : 1000 + rng.int(2500);
  return phase.kind === 'over' ? wish : Math.min(wish, phase.seconds * 500);
}
