import { leadersOf, tallyOf } from '../tally.ts';
import { attack } from './attack.ts';
import { isOutsideMafia, type Ability, type RoleCard } from './role.ts';

export const kill: Ability = {
  id: 'kill',
  question: 'Whom should the mafia kill?',
  allows: isOutsideMafia,
  resolve(night, votes, _scene, rng) {
    const leaders = leadersOf(tallyOf(votes));
    return leaders.length === 0 ? night : attack(night, 'mafia', rng.pick(leaders));
  },
};

export const mafioso: RoleCard = {
  id: 'mafia',
  name: 'Mafia',
  plural: 'Mafia',
  side: 'mafia',
  team: 'Mafia',
  summary: 'Kill by night, and pass for a citizen by day.',
  deed: () => kill,
};
