import type { Seat } from '../../../step.ts';
import { mafiaPrevail } from '../cast.ts';
import { isMafia, type Role } from '../roles/index.ts';
import { living, seatsOf, type Accusation, type Trial } from '../state.ts';
import type { Memory, View } from '../view.ts';
import { countOn, isOn, type Clue, type Fit, type Stand } from './odds.ts';
import { claimantsOf, type Opinion, type Testimony } from './testimony.ts';

type Fits = Readonly<Record<'accusing' | 'vouching' | 'voting' | 'convicting' | 'sparing', Fit>>;

/** What anybody would make of words and votes. */
export const PLAIN_FITS: Fits = {
  accusing: { mafiaOnMafia: 0.6, mafiaOnTown: 1, townOnMafia: 1.25 },
  vouching: { mafiaOnMafia: 1.1, mafiaOnTown: 1, townOnMafia: 0.75 },
  voting: { mafiaOnMafia: 0.5, mafiaOnTown: 1.1, townOnMafia: 1.05 },
  convicting: { mafiaOnMafia: 0.5, mafiaOnTown: 1.1, townOnMafia: 1.05 },
  sparing: { mafiaOnMafia: 1.8, mafiaOnTown: 0.7, townOnMafia: 0.95 },
};

/** An expert knows how seldom the mafia turn on their own, or pass up an execution. */
export const SHREWD_FITS: Fits = {
  accusing: { mafiaOnMafia: 0.2, mafiaOnTown: 1.1, townOnMafia: 1.1 },
  vouching: { mafiaOnMafia: 0.7, mafiaOnTown: 1, townOnMafia: 0.75 },
  voting: { mafiaOnMafia: 0.15, mafiaOnTown: 1.1, townOnMafia: 1.05 },
  convicting: { mafiaOnMafia: 0.15, mafiaOnTown: 1.2, townOnMafia: 1 },
  sparing: { mafiaOnMafia: 4, mafiaOnTown: 0.15, townOnMafia: 0.95 },
};

/** By how much a person's argument multiplies the odds. */
const ARGUMENT = { reason: 1.6, fact: 3, plea: 3 };

/** Townsfolk seldom lie, but they may, and a bot may mishear. */
const TOWN_LIE = 0.02;
const JESTER_LIE = 0.2;
const MAFIA_BLUFF = 0.3;
const MAFIA_BETRAYAL = 0.15;
const FOOLED_BY_FRAMER = 0.15;
const FOOLED_BY_GODFATHER = 0.5;
const SHOT_BY_VIGILANTE = 0.2;

function ifMafia(seat: Seat, fit: number): Clue {
  return (team) => (isOn(team, seat) ? fit : 1);
}

/** The roles that are known, who died at night, and that nobody has won yet. */
export function factClues(view: View, known: ReadonlyMap<Seat, Role>): Clue[] {
  const alive = seatsOf(living(view));
  const isUndecided: Clue = (team) => {
    const mafia = countOn(team, alive);
    return mafia > 0 && !mafiaPrevail(mafia, alive.length - mafia, view.rules.parity) ? 1 : 0;
  };
  const roles = [...known].map(([seat, role]): Clue => {
    return (team) => (isOn(team, seat) === isMafia(role) ? 1 : 0);
  });
  const victims = view.players
    .filter(({ death }) => death?.cause === 'killed')
    .map(({ seat }) => ifMafia(seat, view.cast.vigilante ? SHOT_BY_VIGILANTE : 0));
  return [...victims, ...roles, isUndecided];
}

function findingFit({ cast }: View, { target, isGuilty }: Opinion, ifWrong: number): Clue {
  const deceiver = isGuilty ? cast.framer : cast.godfather;
  const ifFooled = isGuilty ? FOOLED_BY_FRAMER : FOOLED_BY_GODFATHER;
  return (team) => {
    if (isOn(team, target) === isGuilty) return 1;
    return deceiver ? Math.max(ifFooled, ifWrong) : ifWrong;
  };
}

export function findingClues(view: View, memories: readonly Memory[]): Clue[] {
  return memories.flatMap(({ target, found }) => {
    if (found === null) return [];
    const canDeceive = found === 'mafia' || found === 'citizen';
    if (!canDeceive) return [(team) => (isOn(team, target) === isMafia(found) ? 1 : 0)];
    return [findingFit(view, { target, isGuilty: found === 'mafia' }, 0)];
  });
}

/** After a night without a death, a patient was probably the victim, and a blockee the killer. */
export function quietNightClues(view: View, memories: readonly Memory[]): Clue[] {
  const isQuiet = (night: number): boolean =>
    view.players.every(({ death }) => death?.cause !== 'killed' || death.day !== night);

  return memories.flatMap(({ night, deed, target, wasBlocked }) => {
    if (wasBlocked || !isQuiet(night)) return [];
    if (deed === 'heal') return [ifMafia(target, 0.1)];
    return deed === 'block' ? [ifMafia(target, 3)] : [];
  });
}

/** More claimants than the role has holders means that some are lying. */
export function claimClues(
  view: View,
  testimony: Testimony,
  known: ReadonlyMap<Seat, Role>,
): Clue[] {
  const lie = view.cast.jester ? JESTER_LIE : TOWN_LIE;
  const contests = [...new Set(testimony.claims.values())].map((role): Clue => {
    const claimants = claimantsOf(testimony, role);
    if (isMafia(role)) return (team) => 3 ** countOn(team, claimants);

    const holders = [...known].filter(([seat, held]) => held === role && !claimants.includes(seat));
    const places = (view.cast[role] ?? 0) - holders.length;
    return (team) => {
      const bluffers = countOn(team, claimants);
      return MAFIA_BLUFF ** bluffers * lie ** Math.max(0, claimants.length - bluffers - places);
    };
  });

  const reports = testimony.reports.map((report): Clue => {
    const ifHonest = findingFit(view, report, lie);
    return (team) => {
      if (!isOn(team, report.seat)) return ifHonest(team);
      return report.isGuilty && isOn(team, report.target) ? MAFIA_BETRAYAL : 1;
    };
  });
  return [...contests, ...reports];
}

export function argumentClues(opinions: Testimony['opinions']): Clue[] {
  return opinions
    .filter(({ backing }) => backing)
    .map(({ target, isGuilty, backing = 'reason' }) =>
      ifMafia(target, isGuilty ? ARGUMENT[backing] : 1 / ARGUMENT[backing]),
    );
}

export function pleaClues({ pleaders }: Testimony): Clue[] {
  return [...pleaders].map((seat) => ifMafia(seat, 1 / ARGUMENT.plea));
}

/** Who has spoken or voted for and against whom. */
export function standsIn(
  opinions: Testimony['opinions'],
  polls: readonly (Accusation | Trial)[],
  fits: Fits,
): Stand[] {
  const stands = opinions.map(({ seat, target, isGuilty }) => {
    return { seat, target, fit: isGuilty ? fits.accusing : fits.vouching };
  });
  for (const poll of polls) {
    if (poll.kind === 'trial') {
      for (const { seat, isGuilty } of poll.votes) {
        stands.push({
          seat,
          target: poll.accused,
          fit: isGuilty ? fits.convicting : fits.sparing,
        });
      }
    } else {
      for (const { seat, target } of poll.votes) {
        if (target !== null) stands.push({ seat, target, fit: fits.voting });
      }
    }
  }
  return stands;
}
