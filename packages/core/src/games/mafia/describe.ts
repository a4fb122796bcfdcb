import type { Banner } from '../../game.ts';
import type { Words } from '../../scene/index.ts';
import type { Seat } from '../../step.ts';
import { counted, waitingFor } from '../../text/index.ts';
import { castText } from './cast.ts';
import { deathText } from './death.ts';
import { headlineOf } from './ending.ts';
import { secretTurnOf } from './prompt.ts';
import { ROLES } from './roles/index.ts';
import { FIRST_DAY, nameOf } from './state.ts';
import type { PlayerView, Self, View } from './view.ts';

export function bannerOf(view: View): Banner {
  return {
    phase: phaseText(view),
    timer: view.timer,
    waiting: waitingText(view),
    ...moodOf(view),
    secretTurn: secretTurnOf(view),
  };
}

function moodOf(view: View): Pick<Banner, 'title' | 'tone' | 'epilogue'> {
  const { kind } = view.phase;
  if (kind === 'over') return { title: 'Town', epilogue: lastDeath(view) };
  if (kind === 'night') return { title: '☾ Town at night', tone: 'night' };
  return { title: '☼ Town', tone: kind === 'trial' || kind === 'defence' ? 'bad' : 'day' };
}

/** The death that decided the match. A draw has none. */
function lastDeath({ phase, players }: View): Words | undefined {
  if (phase.kind !== 'over' || !phase.winner) return undefined;
  const deaths = players.flatMap(({ seat, death }) =>
    death ? [{ seat, death, time: death.day * 2 + Number(!death.atNight) }] : [],
  );
  const latest = Math.max(...deaths.map(({ time }) => time));
  return deaths
    .filter(({ time }) => time === latest)
    .flatMap(({ seat, death }, index) => [
      index > 0 ? '; ' : '† ',
      { seat },
      `, ${deathText(death)}`,
    ]);
}

export function phaseText({ phase, day }: Pick<View, 'phase' | 'day'>): string {
  switch (phase.kind) {
    case 'night':
      return `Night ${day}`;
    case 'statements':
      return `Day ${day} · Statements`;
    case 'discussion':
      return day === FIRST_DAY ? 'First day' : `Day ${day} · Discussion`;
    case 'defence':
      return `Day ${day} · Defence`;
    case 'accusation':
      return `Day ${day} · ${phase.runoff ? 'Revote' : 'Accusation'}`;
    case 'trial':
      return `Day ${day} · Trial`;
    case 'over':
      return headlineOf(phase.winner);
  }
}

function waitingText(view: View): string | null {
  const { phase, awaited, me } = view;
  if (phase.kind === 'over' || me?.task || me?.mayChange) return null;
  if (phase.kind === 'night') return 'Waiting for dawn';
  if (phase.kind === 'defence') return `${nameOf(view, phase.accused)} has the floor`;
  if (awaited.length === 0) return 'Waiting for the count';
  if (phase.kind === 'trial' && phase.accused === me?.seat) {
    return 'You are on trial. Defend yourself in the chat';
  }
  return waitingFor(awaited.map((seat) => nameOf(view, seat)));
}

export function describe(view: View): string[] {
  return [
    phaseText(view),
    `Set-up: ${castText(view.cast)}`,
    ...(view.me ? knowledgeLines(view, view.me) : []),
    ...(view.isModerator
      ? moderatorLines(view)
      : view.players.map((player) => playerLine(view, player))),
  ];
}

function moderatorLines(view: View): string[] {
  const roles = view.players.map(({ name, role }) => `${name}: ${role && ROLES[role].name}`);
  const doings = view.players.flatMap(({ seat, name, death }) => {
    const fact = death ? deathText(death) : answerText(view, seat);
    return fact ? `${name} · ${fact}` : [];
  });
  return [...roles, ...doings];
}

function knowledgeLines(view: View, { role, memories }: Self): string[] {
  const findings = memories.flatMap(({ night, target, found }) =>
    found ? [`${nameOf(view, target)}'s role: ${ROLES[found].name} (night ${night})`] : [],
  );
  return [`Your Role: ${ROLES[role].name}`, ...findings];
}

function playerLine(view: View, { seat, name, role, death }: PlayerView): string {
  const votes = view.tally.find((count) => count.seat === seat)?.votes;
  const facts = [
    death ? deathText(death) : 'alive',
    votes && counted(votes, 'vote'),
    answerText(view, seat),
  ];
  const title = role ? `${name} (${ROLES[role].name})` : name;
  return `${title}: ${facts.filter(Boolean).join(', ')}`;
}

/** What a seat has answered in this phase, as far as the viewer can see. */
function answerText(view: View, seat: Seat): string | undefined {
  const { phase, statements, day } = view;
  const isTheirs = (answer: { readonly seat: Seat }): boolean => answer.seat === seat;
  const whom = (target: Seat | null): string => (target === null ? 'nobody' : nameOf(view, target));

  switch (phase.kind) {
    case 'night': {
      const pick = phase.picks.find(isTheirs);
      return pick && `chose to ${pick.deed} ${whom(pick.target)}`;
    }
    case 'statements': {
      const statement = statements.find((made) => made.day === day && isTheirs(made));
      return statement && (statement.text === null ? 'passed' : 'has spoken');
    }
    case 'discussion':
      return phase.ready.includes(seat) ? 'ready' : undefined;
    case 'defence':
      return phase.accused === seat ? 'on trial' : undefined;
    case 'accusation': {
      const vote = phase.votes.find(isTheirs);
      return vote && `voted for ${whom(vote.target)}`;
    }
    case 'trial': {
      if (phase.accused === seat) return 'on trial';
      const ballot = phase.votes.find(isTheirs);
      return ballot && `voted ${ballot.isGuilty ? 'Yes' : 'No'}`;
    }
    case 'over':
      return undefined;
  }
}
