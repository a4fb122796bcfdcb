import type { Role } from './roles/index.ts';

export const MIN_PLAYERS = 5;
export const MAX_PLAYERS = 12;

export const PRESET_IDS = ['classic', 'intrigue', 'chaos', 'balanced'] as const;
export type Preset = (typeof PRESET_IDS)[number];

/** How many there are of each role. */
export type Cast = Readonly<Partial<Record<Role, number>>>;

/** Each preset's roles, by the number of players. Citizens take the remaining seats. */
export const PRESETS: Readonly<Record<Preset, Readonly<Record<number, Cast>>>> = {
  classic: {
    5: { mafia: 1, nurse: 1, detective: 1 },
    6: { mafia: 1, nurse: 1, detective: 1 },
    7: { mafia: 2, nurse: 1, detective: 1 },
    8: { mafia: 2, nurse: 1, detective: 1 },
    9: { mafia: 2, nurse: 1, detective: 1 },
    10: { mafia: 2, nurse: 1, detective: 1 },
    11: { mafia: 3, nurse: 1, detective: 1 },
    12: { mafia: 3, nurse: 1, detective: 1 },
  },
  intrigue: {
    5: { godfather: 1, detective: 1, mayor: 1 },
    6: { godfather: 1, detective: 1 },
    7: { godfather: 1, framer: 1, detective: 1, mason: 2, mayor: 1 },
    8: { godfather: 1, framer: 1, detective: 1, mason: 2, mayor: 1 },
    9: { godfather: 1, framer: 1, detective: 1, mason: 2 },
    10: { godfather: 1, framer: 1, detective: 1 },
    11: { mafia: 1, godfather: 1, framer: 1, detective: 1, mason: 2 },
    12: { mafia: 1, godfather: 1, framer: 1, detective: 1 },
  },
  chaos: {
    5: { mafia: 1, vigilante: 1, jester: 1 },
    6: { mafia: 1, bodyguard: 1, vigilante: 1, jester: 1 },
    7: { mafia: 2, detective: 1, bodyguard: 1, vigilante: 1, mayor: 1, jester: 1 },
    8: { mafia: 2, detective: 1, blocker: 1, vigilante: 1, jester: 1 },
    9: { mafia: 2, detective: 1, blocker: 1, jester: 1 },
    10: { mafia: 1, godfather: 1, detective: 1, blocker: 1, vigilante: 1, jester: 1 },
    11: { mafia: 3, blocker: 1, bodyguard: 1, vigilante: 1, mayor: 1, jester: 1 },
    12: { mafia: 3, detective: 1, blocker: 1, bodyguard: 1, vigilante: 1, jester: 1 },
  },
  // Chosen by simulation. When the bots change, `scripts/measure/mafia.ts balanced` checks it.
  balanced: {
    5: { godfather: 1, detective: 1, mayor: 1 },
    6: { godfather: 1, detective: 1, bodyguard: 1 },
    7: { mafia: 2, detective: 1, bodyguard: 1 },
    8: { godfather: 1, framer: 1, nurse: 1, detective: 1 },
    9: { mafia: 3, nurse: 1, detective: 1 },
    10: { mafia: 1, godfather: 1, framer: 1, detective: 1, vigilante: 1 },
    11: { mafia: 3, godfather: 1, nurse: 1, detective: 1, mayor: 1 },
    12: { mafia: 3, godfather: 1, detective: 1 },
  },
};
