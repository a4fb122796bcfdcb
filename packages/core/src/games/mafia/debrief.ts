import type { Section } from '../../game.ts';
import type { Seat } from '../../step.ts';
import { listed } from '../../text/index.ts';
import { castText } from './cast.ts';
import { deathText } from './death.ts';
import { isMafia, NIGHT_ORDER, ROLE_IDS, ROLES } from './roles/index.ts';
import type { Attack, Night, NightPick } from './roles/index.ts';
import { nameOf, playerAt, seatsOf, type Accusation, type Trial } from './state.ts';
import { tallyOf } from './tally.ts';
import type { PlayerView, View } from './view.ts';

export function debrief(view: View): Section[] {
  const story = view.nights.flatMap((night, index) => {
    const day = index + 1;
    return [
      { title: `Night ${day}`, lines: nightLines(view, night, day) },
      { title: `Day ${day}`, lines: dayLines(view, day) },
    ];
  });
  const roles = { title: 'Roles', lines: view.players.map(fateLine) };
  return [roles, ...story.filter(({ lines }) => lines.length > 0)];
}

/** What can be looked up during the match: each day's votes, the wills read, and the roles. */
export function recordOf(view: View): Section[] {
  const days = [...new Set(view.polls.map(({ day }) => day))];
  const wills = view.players.flatMap(({ name, will }) => (will ? `${name}: ${will}` : []));
  const roles = ROLE_IDS.filter((role) => view.cast[role]).map(
    (role) => `${castText({ [role]: view.cast[role] })}: ${ROLES[role].summary}`,
  );
  return [
    { title: 'Votes', lines: days.length === 0 ? ['No vote has closed yet'] : [] },
    ...days.map((day) => ({ title: `Day ${day}`, lines: dayLines(view, day) })),
    { title: 'Wills', lines: wills },
    { title: 'Roles in play', lines: roles },
  ].filter(({ lines }) => lines.length > 0);
}

function fateLine({ name, role, death }: PlayerView): string {
  return `${name}: ${role ? ROLES[role].name : 'unknown'}, ${death ? deathText(death) : 'survived'}`;
}

function nightLines(view: View, night: Night, day: number): string[] {
  const picks = NIGHT_ORDER.flatMap(({ id }) => night.picks.filter(({ deed }) => deed === id));
  const lines = [
    ...picks.map((pick) => pickLine(view, night, pick)),
    ...night.attacks.map((attack) => attackLine(view, attack)),
    ...night.picks.flatMap((pick) => suspicionLines(view, pick)),
  ];
  if (!view.dawn || view.dawn.day < day) return [...lines, 'The match ended before dawn'];
  return lines.length > 0 ? lines : ['Nobody stirred'];
}

function pickLine(view: View, night: Night, { seat, deed, target }: NightPick): string {
  const whom = target === null ? 'nobody' : nameOf(view, target);
  const line = `${nameOf(view, seat)} chose to ${deed} ${whom}`;
  if (night.blocked.includes(seat)) return `${line}, but was blocked`;

  const finding = night.findings.find((found) => found.seat === seat);
  if (!finding) return line;
  const wasMisled = finding.role !== playerAt(view, finding.target).role;
  return `${line}, and ${wasMisled ? 'was misled to see' : 'saw'} ${ROLES[finding.role].name}`;
}

function attackLine(view: View, { by, target, guard, killed }: Attack): string {
  const victim = nameOf(view, target);
  const attacker = by === 'mafia' ? 'The mafia' : 'A vigilante';
  if (killed === target) return `${attacker} killed ${victim}`;
  if (guard === null) return `${attacker} attacked ${victim}, who was healed`;

  const fate = killed === null ? 'was healed' : 'died';
  return `${attacker} attacked ${victim}; ${nameOf(view, guard)} took the blow and ${fate}`;
}

function suspicionLines(view: View, { seat, deed, target }: NightPick): string[] {
  if (deed !== 'suspect' || target === null) return [];
  const { name, role } = playerAt(view, target);
  const judgement = role && isMafia(role) ? 'rightly' : 'wrongly';
  return [`${nameOf(view, seat)} suspected ${name}, ${judgement}`];
}

function dayLines(view: View, day: number): string[] {
  const polls = view.polls.filter((poll) => poll.day === day);
  if (polls.length === 0) return [];

  const votes = polls.flatMap((poll) =>
    poll.kind === 'trial' ? trialLines(view, poll) : accusationLines(view, poll),
  );
  const isUndecided = view.phase.kind !== 'over' && (view.verdict?.day ?? 0) < day;
  return isUndecided ? votes : [...votes, verdictLine(view, day)];
}

function accusationLines(view: View, { runoff, votes }: Accusation): string[] {
  const lines = seatsOf(tallyOf(votes)).map((seat) => {
    const voters = votes.filter(({ target }) => target === seat);
    return `${namesOf(view, voters)} voted for ${nameOf(view, seat)}`;
  });
  if (lines.length === 0) lines.push('Nobody was accused');
  return runoff ? lines.map((line) => `Revote: ${line}`) : lines;
}

function trialLines(view: View, { accused, votes }: Trial): string[] {
  const voters = (verdict: boolean): string =>
    namesOf(
      view,
      votes.filter(({ isGuilty }) => isGuilty === verdict),
    );
  return [`Trial of ${nameOf(view, accused)}: Yes from ${voters(true)}; No from ${voters(false)}`];
}

function verdictLine({ players, verdict }: View, day: number): string {
  if (!verdict || verdict.day < day) return 'The match ended before a verdict';
  const executed = players.find(({ death }) => death?.cause === 'executed' && death.day === day);
  return `${executed?.name ?? 'Nobody'} was executed`;
}

function namesOf(view: View, voters: readonly { readonly seat: Seat }[]): string {
  return voters.length === 0 ? 'nobody' : listed(voters.map(({ seat }) => nameOf(view, seat)));
}
