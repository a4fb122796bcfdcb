import { isRefusal, refuse, type Refusal } from '../../refusal.ts';
import { counted } from '../../text/index.ts';
import { conflictIn, type CountedRole, type Options } from './options.ts';
import { MAX_PLAYERS, MIN_PLAYERS, PRESETS, type Cast } from './presets.ts';
import { isMafia, ROLE_IDS, ROLES, type Role } from './roles/index.ts';

const MAFIA_ROLES = ROLE_IDS.filter(isMafia);

export function mafiaPrevail(mafia: number, others: number, parity: boolean): boolean {
  return parity ? mafia >= others : mafia > others;
}

/** One role for each player, not yet shuffled, or why this set-up cannot be played. */
export function rolesFor(options: Options, players: number): Role[] | Refusal {
  const conflict = conflictIn(options);
  if (conflict) return conflict;

  const preset = PRESETS[options.preset][players];
  if (!preset) {
    return refuse('bad-setup', `Mafia takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players.`);
  }

  const roles = ROLE_IDS.flatMap((role) =>
    role === 'citizen' ? [] : copies(role, countOf(role, options, preset)),
  );
  const mafia = roles.filter(isMafia).length;
  if (mafia === 0) return refuse('bad-setup', 'This set-up has no mafia. Add at least one.');
  if (mafiaPrevail(mafia, players - mafia - 1, options.parity)) {
    const cause = `${mafia} mafia among ${players} players would win with their first kill.`;
    return refuse('bad-setup', `${cause} Use fewer mafia, or add players.`);
  }
  if (roles.length > players) {
    const cause = `This set-up has ${roles.length} roles for ${players} players.`;
    return refuse('bad-setup', `${cause} Use fewer roles, or add players.`);
  }
  return [...roles, ...copies('citizen', players - roles.length)];
}

function copies(role: Role, count: number): Role[] {
  return Array.from({ length: count }, () => role);
}

function countOf(role: CountedRole, options: Options, preset: Cast): number {
  const chosen = options[role];
  if (chosen !== 'auto') return chosen;
  if (role !== 'mafia') return preset[role] ?? 0;

  // A godfather or a framer replaces a plain mafioso, so that the team keeps its size.
  const specialists = countOf('godfather', options, preset) + countOf('framer', options, preset);
  return Math.max(0, mafiaIn(preset) - specialists);
}

export function mafiaIn(cast: Cast): number {
  return MAFIA_ROLES.reduce((sum, role) => sum + (cast[role] ?? 0), 0);
}

/** Counts the roles, in an order that says nothing about who holds them. */
export function castOf(roles: readonly Role[]): Cast {
  const cast: Partial<Record<Role, number>> = {};
  for (const id of ROLE_IDS) {
    let count = 0;
    for (const role of roles) if (role === id) count++;
    if (count > 0) cast[id] = count;
  }
  return cast;
}

/** `2 Mafia, 1 Nurse, 1 Detective, 3 Citizens`. */
export function castText(cast: Cast): string {
  return ROLE_IDS.filter((role) => cast[role])
    .map((role) => counted(cast[role] ?? 0, ROLES[role].name, ROLES[role].plural))
    .join(', ');
}

/** A room that is not yet a legal size is shown the nearest one that is. */
export function preview(options: Options, players: number): string | Refusal {
  const seated = Math.min(Math.max(players, MIN_PLAYERS), MAX_PLAYERS);
  const roles = rolesFor(options, seated);
  return isRefusal(roles) ? roles : `${seated} players: ${castText(castOf(roles))}`;
}
