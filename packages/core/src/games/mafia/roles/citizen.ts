import { isAnother, type Ability, type RoleCard } from './role.ts';

/** Changes nothing. It keeps everyone busy at night, so that being busy gives no role away. */
export const suspect: Ability = {
  id: 'suspect',
  question: 'Whom do you suspect?',
  allows: isAnother,
  resolve: (night) => night,
};

export const citizen: RoleCard = {
  id: 'citizen',
  name: 'Citizen',
  plural: 'Citizens',
  side: 'town',
  summary: 'Find the mafia and vote them out.',
  deed: () => suspect,
};
