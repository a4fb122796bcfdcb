import { attack } from './attack.ts';
import { suspect } from './citizen.ts';
import { isAnother, type Actor, type Ability, type Night, type RoleCard } from './role.ts';

export const shoot: Ability = {
  id: 'shoot',
  question: 'Whom will you shoot? You have one bullet.',
  refrain: 'Hold fire',
  allows: isAnother,
  resolve: (night, aims) =>
    aims.reduce((soFar, { target }) => attack(soFar, 'vigilante', target), night),
};

function hasFired(self: Actor, { picks, blocked }: Night): boolean {
  const tookAim = picks.some(({ seat, target }) => seat === self.seat && target !== null);
  return tookAim && !blocked.includes(self.seat);
}

export const vigilante: RoleCard = {
  id: 'vigilante',
  name: 'Vigilante',
  plural: 'Vigilantes',
  side: 'town',
  summary: 'Shoot one player, on a night of your choosing. You have one bullet.',
  deed: (self, { earlierNights }) =>
    earlierNights.some((night) => hasFired(self, night)) ? suspect : shoot,
};
