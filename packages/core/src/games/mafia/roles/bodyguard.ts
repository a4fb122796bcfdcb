import { isAnother, type Ability, type RoleCard } from './role.ts';

export const guard: Ability = {
  id: 'guard',
  question: 'Whom will you guard?',
  allows: isAnother,
  resolve: (night, guards) => ({ ...night, guards }),
};

export const bodyguard: RoleCard = {
  id: 'bodyguard',
  name: 'Bodyguard',
  plural: 'Bodyguards',
  side: 'town',
  summary: 'Guard another player each night. If they are attacked, you die instead.',
  deed: () => guard,
};
