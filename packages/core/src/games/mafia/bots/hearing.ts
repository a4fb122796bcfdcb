import type { Seen } from '../../../game.ts';
import type { Seat } from '../../../step.ts';
import { listener, type Heard, type Lexicon, type Said } from '../../../talk/index.ts';
import { phaseText } from '../describe.ts';
import { isMafia, ROLE_IDS, type Role } from '../roles/index.ts';
import type { View } from '../view.ts';

export type Line = Heard<Role>;

export const LEXICON: Lexicon<Role> = {
  roles: {
    mafia: ['mafia', 'maf', 'mafs', 'mafias', 'mafioso', 'mafiosi', 'scum', 'mob', 'mobster'],
    godfather: ['godfather', 'gf'],
    framer: ['framer'],
    nurse: ['nurse', 'doctor', 'doc', 'medic', 'healer'],
    detective: ['detective', 'cop', 'det', 'sheriff', 'investigator', 'seer'],
    blocker: ['blocker', 'roleblocker'],
    bodyguard: ['bodyguard', 'bg'],
    vigilante: ['vigilante', 'vig', 'vigi'],
    mason: ['mason', 'masons'],
    mayor: ['mayor'],
    jester: ['jester'],
    citizen: ['citizen', 'citizens', 'villager', 'townie', 'civilian', 'civ', 'vanilla'],
  },
  guiltyRoles: ROLE_IDS.filter(isMafia),
};

const WORDS_IN_A_CASE = 3;

const listen = listener(LEXICON);

export function namesOf({ players }: View): string[] {
  return players.map(({ name }) => name);
}

/** Who is before the town now, in their defence or their trial. */
export function accusedOf({ phase }: View): Seat | null {
  return phase.kind === 'trial' || phase.kind === 'defence' ? phase.accused : null;
}

function trialPhases(day: number, accused: Seat): string[] {
  return [
    phaseText({ day, phase: { kind: 'defence', accused } }),
    phaseText({ day, phase: { kind: 'trial', accused, votes: [] } }),
  ];
}

function accusedByPhase(view: View): Map<string, Seat> {
  const now = accusedOf(view);
  const closed = view.polls.flatMap((poll) => (poll.kind === 'trial' ? [poll] : []));
  const trials = now === null ? closed : [...closed, { day: view.day, accused: now }];
  return new Map(
    trials.flatMap(({ day, accused }) =>
      trialPhases(day, accused).map((phase) => [phase, accused] as const),
    ),
  );
}

/** A caller that gives no `talk` has not said when the chat was, so it is taken as fresh. */
function saidIn({ view, chat, talk }: Seen<View>): readonly Said[] {
  if (talk) return talk.said;
  const statements = view.statements.flatMap(({ seat: from, day, text }) => {
    const phase = phaseText({ day, phase: { kind: 'statements' } });
    return text === null ? [] : [{ from, text, phase, isBot: true, isQuote: true }];
  });
  const phase = phaseText(view);
  return [...statements, ...chat.map((line) => ({ ...line, phase, isBot: false, isQuote: false }))];
}

/** Bots that are handed the very same talk share one reading of it. */
const readings = new WeakMap<readonly Said[], readonly Line[]>();

/** All the talk of the match, read. */
export function talkOf(seen: Seen<View>): readonly Line[] {
  const { view } = seen;
  const said = saidIn(seen);
  const known = readings.get(said);
  if (known?.length === said.length) return known;

  const lines = listen(said, { names: namesOf(view), spotlights: accusedByPhase(view) });
  readings.set(said, lines);
  return lines;
}

/** The mafia's own chat, read. */
export function secretTalkOf({ view, talk }: Seen<View>): Line[] {
  return listen(talk?.inSecret ?? [], { names: namesOf(view) });
}

/** The wills that have been read out. */
export function willsOf(view: View): Line[] {
  const testators = view.players.filter(({ will }) => will);
  return testators.flatMap(({ seat: from, will: text = '' }) => {
    return listen([{ from, text, phase: '', isBot: true, isQuote: true }], {
      names: namesOf(view),
    });
  });
}

export function saidToday(view: View, lines: readonly Line[]): Line[] {
  const now = phaseText(view);
  const today = now.includes('·') ? now.slice(0, now.indexOf('·')) : now;
  return lines.filter(({ phase }) => phase.startsWith(today));
}

export function saidInThisPhase(view: View, lines: readonly Line[]): Line[] {
  const now = phaseText(view);
  return lines.filter(({ phase }) => phase === now);
}

/** `wait what` and `why me` come before a plea, and are none. */
function makesACase({ question, isPlea, claim, stances, text }: Line): boolean {
  if (isPlea || claim !== null || stances.length > 0) return true;
  return question === null && text.split(' ').length >= WORDS_IN_A_CASE;
}

/** Whether the accused has made a case since they were put before the town. */
export function hasPleaded(view: View, lines: readonly Line[], accused: Seat): boolean {
  const phases = trialPhases(view.day, accused);
  return lines.some(
    (line) =>
      line.from === accused &&
      !line.isQuote &&
      phases.includes(line.phase) &&
      (line.isBot || makesACase(line)),
  );
}
