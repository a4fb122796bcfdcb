// A bot talks as an explorer in its seat would, whatever its role, so its words give nothing away.
import {
  accuses,
  lineOf,
  lineToAnswer,
  listed,
  listener,
  opinionOf,
  PHRASES,
  replyTo,
  Speaker,
} from '../../sdk/index.ts';
import type { Heard, Leaning, Outlook, Reason, Rng, Seat, Seen } from '../../sdk/index.ts';
import { Belief, looksSafe } from './belief.ts';
import { banner } from './presentation.ts';
import { hasFailed, journeysOf, namesAt, traitorCount } from './state.ts';
import type { ExpeditionView as View, Role } from './state.ts';

export type Line = Heard<Role>;

/** How much likelier a person's accusation makes it that somebody is a traitor. */
const PERSUASION = { bare: 1.5, reasoned: 2.2 };
/** How far from the average a player's odds must be before a bot will say so. */
const SUSPICIOUS = 1.2;
const TRUSTED = 0.75;
/** Older lines are no longer worth an answer. */
const RECENT_LINES = 12;

const WORDS = {
  wasOnFailure: [
    '(expedition|trip) {number} (failed|was sabotaged|went wrong) with {name} (along|aboard|in the team)',
    '{name} (went|was) on (expedition|trip) {number}, which failed',
  ],
  backedFailure: [
    '{name} (approved|voted for|backed) the team that (failed|lost|wrecked) (expedition|trip) {number}',
  ],
  wasOnSuccess: [
    '(expedition|trip) {number} (came home|succeeded|went well) with {name} (along|aboard|in the team)',
  ],
  neverFailed: ['{name} (has been|went) on none of the (failures|trips that failed)'],
  pitch: [
    '{team} (is|makes) the (safest|best|soundest) team I can (see|find|name)',
    'I would (send|go with|take) {team} (this time|now|on this one)',
  ],
  objection: [
    "(I can't|I will not|I won't) (approve|back|send) a team with {name} in it",
    '(no|not|never) (this|that) team, with {name} (aboard|along|in it)',
  ],
  protest: [
    'I (helped|did my part|pulled my weight) on (expedition|trip) {number}',
    '(expedition|trip) {number} was (not|never) my doing',
  ],
  role: [
    "(I'm|I am) (loyal|an explorer|a loyal explorer), {name}",
    '{name}, (every one of us|anybody here|each of us) will tell you (the same|loyal), and so do I',
  ],
  hush: ['(careful|hush|not so loud), {name}, the Hunter (is listening|has ears|takes notes)'],
  help: [
    '{name}, (approve|back|send) (only|just) (teams|the teams) that you trust, and (watch|note|remember) who was on a failure',
  ],
} as const;

const listen = listener<Role>({
  roles: {
    Explorer: ['explorer'],
    Guide: ['guide'],
    Traitor: ['traitor', 'saboteur', 'spy'],
    Hunter: ['hunter'],
  },
  guiltyRoles: ['Traitor', 'Hunter'],
});

export function linesOf({ view, talk }: Seen<View>): Line[] {
  return listen(talk?.said ?? [], { names: view.names });
}

/** Only people's latest word on each player counts. Bots say nothing that the record does not. */
export function beliefOf(seen: Seen<View>, self: Seat): Belief {
  const verdicts = new Map<string, { target: Seat; weight: number }>();
  for (const { from, stances, hasReason } of linesOf(seen).filter(({ isBot }) => !isBot)) {
    const force = hasReason ? PERSUASION.reasoned : PERSUASION.bare;
    for (const { target, kind } of stances) {
      verdicts.set(`${from}>${target}`, {
        target,
        weight: { accuse: force, defend: 1 / force, retract: 1 }[kind],
      });
    }
  }

  const leanings = seen.view.names.map(() => 1);
  for (const { target, weight } of verdicts.values())
    leanings[target] = (leanings[target] ?? 1) * weight;
  return new Belief(seen.view, self, seen.level, leanings);
}

/** What the bots have said since this phase began. */
export function remarksNow(seen: Seen<View>): Line[] {
  const { phase } = banner(seen.view);
  return linesOf(seen).filter((line) => line.isBot && line.phase === phase);
}

export function remark(seen: Seen<View>, rng: Rng): string | null {
  const { view, talk } = seen;
  const self = view.me?.seat;
  if (self === undefined || !talk || view.phase.kind === 'over') return null;

  const speakerOf = (): Speaker =>
    new Speaker({ names: view.names, seat: self, talk: talk.said }, rng);
  const line = lineToAnswer({
    lines: linesOf(seen).slice(-RECENT_LINES),
    seat: self,
    bots: talk.bots,
  });
  if (line && !line.isBot) {
    const speaker = speakerOf();
    return replyTo(line, speaker, outlookOf(seen, speaker));
  }

  if (view.phase.kind === 'voting') return onTeam(seen, self, speakerOf);
  return view.phase.kind === 'naming' ? onFailure(seen, self, speakerOf) : null;
}

/** The leader makes its case, and one other bot may object. Nothing is known before a journey. */
function onTeam(seen: Seen<View>, self: Seat, speakerOf: () => Speaker): string | null {
  const { view, level } = seen;
  const { leader, team, awaited, expedition } = view;
  if (!awaited.includes(self) || (expedition === 1 && self !== leader)) return null;
  const said = remarksNow(seen);
  if (said.some(({ from }) => (from === leader) === (self === leader))) return null;

  if (self === leader) {
    const others = namesAt(
      view,
      team.filter((seat) => seat !== self),
    );
    return lineOf(speakerOf().say(WORDS.pitch, null, { team: listed([...others, 'myself']) }));
  }

  const belief = beliefOf(seen, self);
  if (looksSafe(view, self, belief, level)) return null;
  const doubted = mostSuspect(
    belief,
    team.filter((seat) => seat !== self),
  );
  const reason = doubted === null ? null : reasonAgainst(view, doubted);
  if (!reason) return null;
  const speaker = speakerOf();
  return lineOf(
    speaker.say(WORDS.objection, doubted),
    speaker.say(reason.phrases, doubted, reason.fillings),
  );
}

/** One member of a team that has just failed blames another. */
function onFailure(seen: Seen<View>, self: Seat, speakerOf: () => Speaker): string | null {
  const journey = seen.view.proposals.at(-1);
  if (
    !journey ||
    !hasFailed(journey) ||
    !journey.team.includes(self) ||
    remarksNow(seen).length > 0
  )
    return null;

  const speaker = speakerOf();
  const blamed = mostSuspect(
    beliefOf(seen, self),
    journey.team.filter((seat) => seat !== self),
  );
  return lineOf(
    speaker.say(WORDS.protest, null, { number: journey.expedition }),
    speaker.say(PHRASES.accuse, blamed),
  );
}

function mostSuspect(belief: Belief, seats: readonly Seat[]): Seat | null {
  const suspicions = seats.map((seat) => belief.suspicionOf(seat));
  return seats[suspicions.indexOf(Math.max(...suspicions))] ?? null;
}

function outlookOf(seen: Seen<View>, speaker: Speaker): Outlook<Role> {
  const { view } = seen;
  const { seat: self } = speaker;
  const belief = beliefOf(seen, self);
  const others = [...view.names.keys()].filter((seat) => seat !== self);
  const average = traitorCount(view.names.length) / others.length;

  function leaning(seat: Seat): Leaning {
    const odds = belief.suspicionOf(seat) / average;
    if (odds > SUSPICIOUS) return 'guilty';
    return odds < TRUSTED ? 'innocent' : 'unsure';
  }

  const suspect = mostSuspect(
    belief,
    others.filter((seat) => leaning(seat) === 'guilty'),
  );
  const outlook: Outlook<Role> = {
    suspect,
    leaning,
    reason: (seat, verdict) =>
      verdict === 'guilty' ? reasonAgainst(view, seat) : reasonFor(view, seat),
    hasOpposed: (seat) =>
      linesOf(seen)
        .slice(-RECENT_LINES)
        .some((line) => line.from === self && accuses(line, seat)),
    isBorneOut: () => null,
    ownReply: (line) => ownReply(line, speaker, () => opinionOf(speaker, outlook, suspect)),
  };
  return outlook;
}

function ownReply(
  { question, claim, from }: Line,
  speaker: Speaker,
  suspicion: () => string | null,
): string | null {
  if (claim === 'Guide' || question?.role === 'Guide') return lineOf(speaker.say(WORDS.hush, from));
  if (question?.kind === 'role') return lineOf(speaker.say(WORDS.role, from));
  if (question?.kind === 'help') return lineOf(speaker.say(WORDS.help, from));
  return question?.kind === 'result' ? suspicion() : null;
}

function reasonAgainst(view: View, seat: Seat): Reason | null {
  const failures = journeysOf(view).filter(hasFailed);
  const joined = failures.findLast(({ team }) => team.includes(seat));
  if (joined) return { phrases: WORDS.wasOnFailure, fillings: { number: joined.expedition } };
  const backed = failures.findLast(({ votes, expedition }) => expedition > 1 && votes[seat]);
  return backed ? { phrases: WORDS.backedFailure, fillings: { number: backed.expedition } } : null;
}

function reasonFor(view: View, seat: Seat): Reason | null {
  const own = journeysOf(view).filter(({ team }) => team.includes(seat));
  const success = own.findLast((journey) => !hasFailed(journey));
  if (success) return { phrases: WORDS.wasOnSuccess, fillings: { number: success.expedition } };
  return own.length === 0 && journeysOf(view).some(hasFailed)
    ? { phrases: WORDS.neverFailed }
    : null;
}
