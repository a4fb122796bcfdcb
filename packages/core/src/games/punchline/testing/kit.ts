import type { Kit } from '../../../sdk/index.ts';
import type { Contest, PunchlineOptions, PunchlineState } from '../state.ts';

export const kit: Kit<PunchlineState, PunchlineOptions> = {
  optionSets: [{ audience: false }],

  /** Changes the prompts to come, the lines that are not on show, and who wrote those that are. */
  disguise(state, viewer, rng) {
    const rewritten = ({ card, entries }: Contest): Contest => ({
      card,
      entries: entries.map((entry) =>
        entry.author === viewer || entry.text === null
          ? entry
          : { ...entry, text: `line ${rng.int(1000)}` },
      ),
    });
    const reassigned = ({ card, entries }: Contest): Contest => {
      const others = rng.shuffle(
        entries.map(({ author }) => author).filter((seat) => seat !== viewer),
      );
      return {
        card,
        entries: entries.map((entry) =>
          entry.author === viewer ? entry : { ...entry, author: others.pop() ?? entry.author },
        ),
      };
    };

    const contests = state.contests.map((contest, index) =>
      index === 0 && state.phase.kind === 'voting' ? reassigned(contest) : rewritten(contest),
    );
    return { ...state, contests, deck: rng.shuffle(state.deck) };
  },
};
