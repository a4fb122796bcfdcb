import { isMafia, ROLES } from './roles/index.ts';
import { living, type Player, type State } from './state.ts';

/** The others on a player's team, living or dead. */
export function alliesOf({ players }: State, { seat, role }: Player): Player[] {
  const { team } = ROLES[role];
  if (!team) return [];
  return players.filter((other) => other.seat !== seat && ROLES[other.role].team === team);
}

export function livingMafia(state: State): Player[] {
  return living(state).filter(({ role }) => isMafia(role));
}

/** Those who see this player's pick at night, the player included. */
export function confidantsOf(state: State, player: Player): Player[] {
  return isMafia(player.role) ? livingMafia(state) : [player];
}

/** The dead who see every role and pick. */
export function allSeeing({ players, options }: State): Player[] {
  if (!options.deadSeeAll) return [];
  return players.filter(({ death, presence }) => death && presence !== 'gone');
}

/** `Roles: ann (Mafia), bob (Nurse)`. */
export function rolesText({ players }: State): string {
  return `Roles: ${players.map(({ name, role }) => `${name} (${ROLES[role].name})`).join(', ')}`;
}
