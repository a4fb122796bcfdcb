import { isAnother, targetsOf, type Ability, type NightPick, type RoleCard } from './role.ts';

/** Blockers all act at once, so none can stop another; a suspicion has nothing to stop. */
function isBlockable({ deed, target }: NightPick): boolean {
  return target !== null && deed !== 'block' && deed !== 'suspect';
}

export const block: Ability = {
  id: 'block',
  question: 'Whom will you block?',
  allows: isAnother,
  resolve(night, aims) {
    const visited = targetsOf(aims);
    const stopped = night.picks.filter((pick) => visited.includes(pick.seat) && isBlockable(pick));
    return { ...night, blocked: stopped.map(({ seat }) => seat) };
  },
};

export const blocker: RoleCard = {
  id: 'blocker',
  name: 'Blocker',
  plural: 'Blockers',
  side: 'town',
  summary: "Cancel one player's night action each night.",
  deed: () => block,
};
