import { block, blocker } from './blocker.ts';
import { bodyguard, guard } from './bodyguard.ts';
import { citizen } from './citizen.ts';
import { check, detective } from './detective.ts';
import { frame, framer } from './framer.ts';
import { godfather } from './godfather.ts';
import { jester } from './jester.ts';
import { kill, mafioso } from './mafioso.ts';
import { mason } from './mason.ts';
import { mayor } from './mayor.ts';
import { heal, nurse } from './nurse.ts';
import type { Ability, Role, RoleCard } from './role.ts';
import { shoot, vigilante } from './vigilante.ts';

export * from './role.ts';

export const ROLES: Readonly<Record<Role, RoleCard>> = {
  mafia: mafioso,
  godfather,
  framer,
  nurse,
  detective,
  blocker,
  bodyguard,
  vigilante,
  mason,
  mayor,
  jester,
  citizen,
};

/** The order in which a night resolves. Nobody dies until all of it has. */
export const NIGHT_ORDER: readonly Ability[] = [block, frame, heal, guard, kill, shoot, check];

export function isMafia(role: Role): boolean {
  return ROLES[role].side === 'mafia';
}
