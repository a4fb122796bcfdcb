import { kill } from './mafioso.ts';
import {
  isOutsideMafia,
  targetsOf,
  type Ability,
  type RoleCard,
  type NightContext,
} from './role.ts';

export const frame: Ability = {
  id: 'frame',
  question: 'Whom will you frame?',
  allows: isOutsideMafia,
  resolve: (night, aims) => ({ ...night, framed: targetsOf(aims) }),
};

function hasKiller({ living }: NightContext): boolean {
  return living.some(({ card }) => card.side === 'mafia' && card.id !== 'framer');
}

export const framer: RoleCard = {
  id: 'framer',
  name: 'Framer',
  plural: 'Framers',
  side: 'mafia',
  team: 'Mafia',
  summary: 'Make one player look like mafia each night. With no killer left, you kill.',
  deed: (_self, context) => (hasKiller(context) ? frame : kill),
};
