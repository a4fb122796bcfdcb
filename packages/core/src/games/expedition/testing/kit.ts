import type { Kit, Rng, Seat } from '../../../sdk/index.ts';
import { sideOf, type ExpeditionOptions, type ExpeditionState, type Role } from '../state.ts';

export const kit: Kit<ExpeditionState, ExpeditionOptions> = {
  optionSets: [{ guide: false }],

  /** Deals again the roles that the viewer cannot tell apart, and changes the others' answers. */
  disguise(state, viewer, rng) {
    const roles = dealtAgain(state.roles, viewer, rng);
    const answers = state.answers.map((answer, seat) => {
      if (answer === null || seat === viewer) return answer;
      const isFree = state.phase.kind === 'voting' || sideOf(roles[seat]) === 'traitors';
      return isFree && rng.fraction() < 0.5;
    });
    const saboteurs = state.saboteurs.map((seats) =>
      rng.shuffle([...roles.keys()]).slice(0, seats.length),
    );
    return { ...state, roles, answers, saboteurs };
  },
};

function dealtAgain(roles: readonly Role[], viewer: Seat | null, rng: Rng): Role[] {
  const knowsSides = (roles[viewer ?? -1] ?? 'Explorer') !== 'Explorer';
  const groupOf = (seat: Seat): string => {
    if (seat === viewer) return 'viewer';
    return knowsSides ? sideOf(roles[seat]) : 'anyone';
  };
  const piles = new Map(
    roles.map((_, seat) => [
      groupOf(seat),
      rng.shuffle(roles.filter((__, other) => groupOf(other) === groupOf(seat))),
    ]),
  );
  return roles.map((role, seat) => piles.get(groupOf(seat))?.pop() ?? role);
}
