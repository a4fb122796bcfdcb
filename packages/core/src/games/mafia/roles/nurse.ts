import { targetsOf, type Ability, type RoleCard } from './role.ts';

export const heal: Ability = {
  id: 'heal',
  question: 'Whom will you heal?',
  allows(target, self, { earlierNights, repeatHeal }) {
    const lastPick = earlierNights.at(-1)?.picks.find(({ seat }) => seat === self.seat);
    return repeatHeal || lastPick?.target !== target.seat;
  },
  resolve: (night, aims) => ({ ...night, healed: targetsOf(aims) }),
};

export const nurse: RoleCard = {
  id: 'nurse',
  name: 'Nurse',
  plural: 'Nurses',
  side: 'town',
  summary: 'Save one player from death each night, yourself if you like.',
  deed: () => heal,
};
