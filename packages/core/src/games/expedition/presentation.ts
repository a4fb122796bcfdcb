import { counted, listed, waitingFor } from '../../sdk/index.ts';
import type { Award, Banner, Choice, Offer, Prompt, Seat, Section } from '../../sdk/index.ts';
import { endingText, journeyText, tallyText, votersText } from './narration.ts';
import { secondsFor } from './phases.ts';
import {
  hasFailed,
  journeysOf,
  MAX_REJECTIONS,
  namesAt,
  rejectionsOf,
  sideOf,
  teamSizeNow,
} from './state.ts';
import type {
  ExpeditionAction as Action,
  ExpeditionView as View,
  Proposal,
  Self,
} from './state.ts';

const HELP: Offer = { key: 'help', hotkey: 'h', label: 'Help' };
const SABOTAGE: Offer = { key: 'sabotage', hotkey: 's', label: 'Sabotage' };

export function keyOf(seat: Seat): string {
  return `player-${seat + 1}`;
}

export function prompt(view: View): Prompt<Action> | null {
  const { me, phase, leader, awaited, left } = view;
  if (!me || left.includes(me.seat)) return null;
  if (phase.kind === 'naming') return me.seat === leader ? namingPrompt(view) : null;
  if (phase.kind === 'hunt') return me.role === 'Hunter' ? huntPrompt(view, me) : null;
  if (!awaited.includes(me.seat)) return null;
  return phase.kind === 'voting' ? votePrompt(view) : actPrompt(view, me);
}

/** The last name puts the team to the vote, so it takes a second key. */
function namingPrompt(view: View): Prompt<Action> {
  const { names, team, proposals } = view;
  const size = teamSizeNow(view);
  const members = names.flatMap((label, member): Choice<Action>[] =>
    team.includes(member)
      ? []
      : [
          {
            key: keyOf(member),
            label,
            ...(team.length === size - 1 && { confirm: true }),
            action: { type: 'name', member },
          },
        ],
  );
  const restart: Choice<Action> = {
    key: 'restart',
    hotkey: 'r',
    label: 'Start again',
    action: { type: 'restart' },
  };
  const caption = `Name member ${team.length + 1} of ${size}.`;
  return {
    id: `name-${proposals.length}-${team.join('-')}`,
    question: team.length > 0 ? `${caption} So far: ${listed(namesAt(view, team))}.` : caption,
    caption,
    choices: team.length > 0 ? [...members, restart] : members,
  };
}

function votePrompt(view: View): Prompt<Action> {
  const isLast = rejectionsOf(view) === MAX_REJECTIONS - 1;
  return {
    id: `vote-${view.proposals.length}`,
    question: `Send ${listed(namesAt(view, view.team))}?${isLast ? ' If not, the traitors win.' : ''}`,
    choices: [
      { key: 'approve', hotkey: 'y', label: 'Approve', action: { type: 'vote', isFor: true } },
      { key: 'reject', hotkey: 'n', label: 'Reject', action: { type: 'vote', isFor: false } },
    ],
  };
}

function actPrompt({ expedition }: View, { role }: Self): Prompt<Action> {
  const help: Choice<Action> = { ...HELP, action: { type: 'act', sabotages: false } };
  const sabotage: Choice<Action> = { ...SABOTAGE, action: { type: 'act', sabotages: true } };
  return {
    id: `act-${expedition}`,
    question: 'You are on the expedition. What do you do?',
    choices: sideOf(role) === 'loyal' ? [help] : [help, sabotage],
  };
}

function huntPrompt({ names }: View, { traitors }: Self): Prompt<Action> {
  const choices = names.flatMap((label, target): Choice<Action>[] =>
    traitors.includes(target)
      ? []
      : [{ key: keyOf(target), label, confirm: true, action: { type: 'hunt', target } }],
  );
  return { id: 'hunt', question: 'Who is the Guide?', choices };
}

export function banner(view: View): Banner {
  const { phase, expedition, options, names, leader, awaited, team, me } = view;
  if (phase.kind === 'over')
    return { phase: 'Unmasked', timer: null, waiting: null, epilogue: endingText(view, phase) };

  const timer = { endsAt: phase.endsAt, seconds: secondsFor(phase.kind, options) };
  const title = `Expedition ${expedition}`;
  const rejections = rejectionsOf(view);
  const attempt = view.proposals.filter((one) => one.expedition === expedition).length + 1;
  const again = attempt > 1 ? ` ${attempt}` : '';
  const during = (step: string, waiting: string): Banner => ({
    phase: `${title} · ${step}`,
    timer,
    waiting,
    title,
    ...(rejections > 0 && { note: `${rejections} of ${MAX_REJECTIONS} rejected` }),
  });
  switch (phase.kind) {
    case 'naming':
      return during(`Team${again}`, `${names[leader]} is naming a team`);
    case 'voting':
      return during(`Vote${again}`, waitingFor(namesAt(view, awaited)));
    case 'tally':
      return during('Votes', 'The votes are in');
    case 'acting':
      return {
        ...during('Away', waitingFor(namesAt(view, awaited))),
        tone: 'night',
        ...(me &&
          team.includes(me.seat) &&
          awaited.includes(me.seat) && { secretTurn: { choices: [HELP, SABOTAGE] } }),
      };
    case 'report':
      return during('Return', 'The team is back');
    case 'hunt': {
      const choices = names.map((label, seat): Offer => ({
        key: keyOf(seat),
        label,
        confirm: true,
      }));
      return {
        phase: 'The hunt',
        timer,
        waiting: 'The Hunter is choosing',
        tone: 'night',
        ...(me && { secretTurn: { choices } }),
      };
    }
  }
}

export function describe(view: View): string[] {
  const { me, phase, names, leader, team, expedition, truth } = view;
  const others = me?.traitors.filter((seat) => seat !== me.seat) ?? [];
  const isChoosing = phase.kind === 'naming' || phase.kind === 'voting';
  return [
    ...(me ? [`Your Role: ${me.role}`] : []),
    ...(others.length > 0 ? [`Traitors you know: ${listed(namesAt(view, others))}`] : []),
    ...view.proposals.map((proposal) => proposalText(view, proposal)),
    ...(isChoosing
      ? [`Expedition ${expedition} needs ${teamSizeNow(view)} members`, `Leader: ${names[leader]}`]
      : []),
    ...(team.length > 0 ? [`Team: ${listed(namesAt(view, team))}`] : []),
    ...(truth?.roles.map((role, seat) => `${names[seat]}: ${role}`) ?? []),
  ];
}

function proposalText(view: View, proposal: Proposal): string {
  const named = `${view.names[proposal.leader]} named ${listed(namesAt(view, proposal.team))}`;
  const result = proposal.sabotages === null ? tallyText(proposal) : journeyText(proposal);
  return `${named}. ${votersText(view, proposal)}. ${result}`;
}

export function debrief(view: View): Section[] {
  const roles = view.truth?.roles.map((role, seat) => `${view.names[seat]}: ${role}`) ?? [];
  return [{ title: 'Roles', lines: roles }, ...votesOf(view)];
}

export function votesOf(view: View): Section[] {
  const { proposals, truth } = view;
  const expeditions = [...new Set(proposals.map(({ expedition }) => expedition))];
  return expeditions.map((number) => {
    const saboteurs = namesAt(view, truth?.saboteurs[number - 1] ?? []);
    const lines = proposals
      .filter(({ expedition }) => expedition === number)
      .map((one) => proposalText(view, one));
    return {
      title: `Expedition ${number}`,
      lines: saboteurs.length > 0 ? [...lines, `Sabotaged by ${listed(saboteurs)}`] : lines,
    };
  });
}

export function awards(view: View): Award[] {
  const { proposals, phase, truth } = view;
  if (!truth || phase.kind !== 'over') return [];
  const { roles, saboteurs } = truth;
  const isClean = ({ team }: Proposal): boolean =>
    team.every((seat) => sideOf(roles[seat]) === 'loyal');
  const failed = journeysOf(view).filter(hasFailed);

  return roles
    .flatMap((role, seat): Award[] => {
      if (role === 'Explorer') {
        const right = proposals.filter((one) => one.votes[seat] === isClean(one)).length;
        const reason = `judged ${right} of ${proposals.length} teams rightly`;
        return [{ title: 'Good nose', seat, reason, merit: 2 * right - proposals.length }];
      }
      if (role === 'Guide') {
        return [
          {
            title: 'Hidden hand',
            seat,
            reason: 'led the way, and escaped the Hunter',
            merit: Number(phase.winner === 'loyal'),
          },
        ];
      }
      const merit = failed.filter(({ expedition }) =>
        saboteurs[expedition - 1]?.includes(seat),
      ).length;
      return [
        {
          title: 'Master saboteur',
          seat,
          reason: `wrecked ${counted(merit, 'expedition')}`,
          merit,
        },
      ];
    })
    .filter(({ merit }) => merit > 0);
}
