import { isKilled } from './attack.ts';
import {
  isAnother,
  type Actor,
  type Ability,
  type Night,
  type Role,
  type RoleCard,
} from './role.ts';

function appearanceOf({ seat, card }: Actor, night: Night): Role {
  return night.framed.includes(seat) ? 'mafia' : (card.looksLike ?? card.id);
}

export const check: Ability = {
  id: 'check',
  question: 'Whom will you check?',
  allows: isAnother,
  resolve(night, aims, { living }) {
    const findings = aims.flatMap(({ seat, target }) => {
      const checked = living.find((actor) => actor.seat === target);
      if (!checked || isKilled(night, seat)) return [];
      return [{ seat, target, role: appearanceOf(checked, night) }];
    });
    return { ...night, findings };
  },
};

export const detective: RoleCard = {
  id: 'detective',
  name: 'Detective',
  plural: 'Detectives',
  side: 'town',
  summary: 'Check one player each night, and learn their role at dawn.',
  deed: () => check,
};
