import * as z from 'zod';
import { markOf, type PromptCard, type Supplier } from '../../sdk/index.ts';
import pack from './prompts.json' with { type: 'json' };
import { MAX_PLAYERS, PAIRED_ROUNDS, type PunchlineOptions } from './state.ts';

export type PromptStock = { readonly prompts: readonly PromptCard[] };

export const supplier: Supplier<readonly PromptCard[], PunchlineOptions, PromptStock> = {
  needs: 'prompts',
  builtIn: pack.prompts,
  own: {
    noun: 'prompt',
    fields: [{ label: 'Prompt', maxLength: 200 }],
    itemOf: ([text = '']): PromptCard => ({ text, lines: [] }),
  },
  schema: z.array(z.object({ text: z.string(), lines: z.array(z.string()) })).min(1),

  /** Unseen prompts first, and then those seen longest ago. A short list is filled from the pack. */
  draw({ prompts }, { used, players = MAX_PLAYERS }, rng) {
    const lastSeen = new Map(used.map((mark, age) => [mark, age]));
    const byAge = (cards: readonly PromptCard[]): [string, PromptCard][] =>
      rng
        .shuffle(cards)
        .map((card): [string, PromptCard] => [markOf(card.text), card])
        .sort(([one], [other]) => (lastSeen.get(one) ?? -1) - (lastSeen.get(other) ?? -1));

    const count = PAIRED_ROUNDS * Math.min(players, MAX_PLAYERS) + 1;
    const own = new Map(byAge(prompts));
    const drawn = [...own, ...(own.size < count ? byAge(pack.prompts) : [])].slice(0, count);
    return {
      supply: drawn.map(([, { text, lines }]) => ({ text, lines })),
      used: drawn.map(([mark]) => mark),
    };
  },
};
