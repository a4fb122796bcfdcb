import { blocks, caption, counted, hero, named, toned } from '../../sdk/index.ts';
import type {
  Block,
  Phrase,
  PlayerFacts,
  PlayerItem,
  Scene,
  Seat,
  TrackStep,
  Words,
} from '../../sdk/index.ts';
import { keyOf } from './presentation.ts';
import { endingText, headlineOf } from './narration.ts';
import {
  hasFailed,
  isApproved,
  journeysOf,
  sabotagesToFail,
  sideOf,
  teamSizeNow,
  teamSizes,
} from './state.ts';
import type { ExpeditionView as View, Proposal, Role, Self } from './state.ts';

const SECRET = { isSecret: true, cover: 'Your role is hidden' };
const PROPOSALS_RECALLED = 6;
/** The part of a report's time over which it unfolds. The rest is for reading it. */
const UNFOLDING = 0.5;

const BRIEFINGS: Readonly<Record<Role, string>> = {
  Explorer: 'Send three teams with no traitor in them.',
  Guide: 'Steer the loyal, but do not let the Hunter find you.',
  Traitor: 'Get on the teams, and sabotage three.',
  Hunter: 'Sabotage three teams, or find the Guide.',
};

export function scene(view: View): Scene {
  const { me, phase } = view;
  return blocks(
    ...heading(view),
    me &&
      phase.kind !== 'over' &&
      caption(knowledge(me), { place: 'under', priority: 'high', ...SECRET }),
    track(view),
    footnote(view),
    {
      type: 'players',
      players: view.names.map((_, seat) => playerItem(view, seat)),
      priority: 'high',
    },
    history(view),
  );
}

function roleBadge(role: Role): Phrase {
  return toned(sideOf(role) === 'loyal' ? 'good' : 'bad', role);
}

function knowledge({ seat, role, traitors }: Self): Words {
  const own = ['Your Role: ', roleBadge(role)];
  const others = traitors.filter((other) => other !== seat);
  if (others.length === 0) return own;
  return [...own, role === 'Guide' ? ' · Traitors: ' : ' · With you: ', ...named(others)];
}

function heading(view: View): Block[] {
  const { phase, leader, team, proposals, me } = view;
  const latest = proposals.at(-1);
  switch (phase.kind) {
    case 'naming': {
      const task = caption([{ seat: leader }, ` names a team of ${teamSizeNow(view)}`], {
        priority: 'high',
      });
      if (latest || !me)
        return [hero('Team', { tone: 'accent', icon: 'flag', priority: 'low' }), task];
      const briefing = caption(BRIEFINGS[me.role], { tone: 'muted', ...SECRET });
      return [hero(me.role, { tone: roleBadge(me.role).tone, ...SECRET }), briefing, task];
    }
    case 'voting':
      return [
        hero('Vote', { tone: 'day', icon: 'ballot', priority: 'low' }),
        caption(['Send ', ...named(team), '?'], { priority: 'high' }),
      ];
    case 'tally':
      return latest ? tallyHeading(latest) : [];
    case 'acting':
      return [
        hero('Away', { tone: 'night', icon: 'moon' }),
        caption([...named(team), ' act in secret'], { priority: 'high' }),
      ];
    case 'report':
      return latest ? reportHeading(view, latest) : [];
    case 'hunt':
      return [
        hero('Hunt', { tone: 'bad', icon: 'moon' }),
        caption('The Hunter has one guess at the Guide.', { priority: 'high' }),
      ];
    case 'over':
      return [
        hero(headlineOf(phase), {
          tone: phase.winner === 'loyal' ? 'good' : 'bad',
          priority: 'high',
        }),
        caption(endingText(view, phase), { tone: 'muted' }),
      ];
  }
}

function tallyHeading(proposal: Proposal): Block[] {
  const ayes = proposal.votes.filter(Boolean).length;
  const count = [
    toned('good', `For ${ayes}`),
    ' : ',
    toned('bad', `${proposal.votes.length - ayes} Against`),
  ];
  const verdict = isApproved(proposal)
    ? hero('Approved', { tone: 'good' })
    : hero('Rejected', { tone: 'bad' });
  return [verdict, caption(count, { priority: 'high' })];
}

function reportHeading(view: View, journey: Proposal): Block[] {
  const showAt = verdictAt(view);
  const { sabotages, team } = journey;
  const count = sabotages ? counted(sabotages, 'sabotage') : 'Everyone helped';
  return [
    caption([...named(team), ' are back…'], { tone: 'muted' }),
    hero(hasFailed(journey) ? 'Failed' : 'Success', {
      tone: hasFailed(journey) ? 'bad' : 'good',
      priority: 'high',
      showAt,
    }),
    caption(count, { priority: 'high', showAt }),
  ];
}

function verdictAt({ phase, options }: View): number | undefined {
  return phase.kind === 'report'
    ? phase.endsAt - (1 - UNFOLDING) * options.revealSeconds * 1000
    : undefined;
}

/** The journeys whose result has been shown. The report has the latest to itself. */
function shownJourneys(view: View): Proposal[] {
  return journeysOf(view).slice(0, view.phase.kind === 'report' ? -1 : undefined);
}

function track(view: View): Block {
  const { names, expedition, phase } = view;
  const journeys = shownJourneys(view);
  const steps = teamSizes(names.length).map((size, index): TrackStep => {
    const journey = journeys[index];
    if (journey)
      return hasFailed(journey)
        ? { state: 'done', label: '✗', tone: 'bad' }
        : { state: 'done', label: '✓', tone: 'good' };
    const isCurrent = index + 1 === expedition && phase.kind !== 'over';
    return {
      state: isCurrent ? 'current' : 'coming',
      label: `${size}${sabotagesToFail(names.length, index + 1) > 1 ? '*' : ''}`,
    };
  });
  return { type: 'track', steps, priority: 'high' };
}

/** What the track's star means, while a team is chosen for that expedition. */
function footnote({ names, expedition, phase }: View): Block | null {
  const isChoosing = phase.kind === 'naming' || phase.kind === 'voting';
  return isChoosing && sabotagesToFail(names.length, expedition) > 1
    ? caption('* Only two sabotages fail this one', { tone: 'muted', place: 'under' })
    : null;
}

function playerItem(view: View, seat: Seat): PlayerItem {
  const { me, phase, leader, team, truth } = view;
  const role = truth?.roles[seat];
  if (role && phase.kind === 'over') {
    const isHunted = phase.hunted === seat;
    return {
      seat,
      badges: [roleBadge(role)],
      ...(isHunted && { status: 'hunted', state: 'spotlight' }),
    };
  }

  const badges = [
    ...(team.includes(seat) ? [toned('accent', 'team')] : []),
    ...(seat === leader && phase.kind !== 'hunt' ? [toned('special', 'lead')] : []),
  ];
  const facts = { seat, badges, ...doing(view, seat) };
  if (role) return { ...facts, secret: { badges: [...badges, roleBadge(role)] } };
  if (me?.traitors.includes(seat))
    return { ...facts, secret: { badges: [...badges, toned('bad', 'traitor')] } };
  const isQuarry = phase.kind === 'hunt' && me?.role === 'Hunter' && !view.left.includes(me.seat);
  return isQuarry
    ? { ...facts, secret: { answer: { choice: keyOf(seat) }, confirm: true } }
    : facts;
}

function doing(view: View, seat: Seat): PlayerFacts {
  const { me, phase, leader, team, awaited, proposals, left } = view;
  if (phase.kind === 'tally') {
    return {
      status: proposals.at(-1)?.votes[seat] ? toned('good', 'for') : toned('bad', 'against'),
      brief: proposals.at(-1)?.votes[seat] ? toned('good', 'yes') : toned('bad', 'no'),
    };
  }
  if (
    phase.kind === 'naming' &&
    me?.seat === leader &&
    !left.includes(leader) &&
    !team.includes(seat)
  ) {
    return { answer: { choice: keyOf(seat) }, confirm: team.length === teamSizeNow(view) - 1 };
  }
  if (left.includes(seat)) return { status: toned('muted', 'left') };
  const isAsked = phase.kind === 'voting' || (phase.kind === 'acting' && team.includes(seat));
  if (isAsked) return { state: awaited.includes(seat) ? 'thinking' : 'done' };
  return team.includes(seat) ? { state: 'spotlight' } : {};
}

/** The journeys, and as many of the latest rejections as there is room for. */
function history(view: View): Block | null {
  const { proposals, names, phase } = view;
  const settled =
    phase.kind === 'report' || phase.kind === 'acting' || phase.kind === 'tally'
      ? proposals.slice(0, -1)
      : proposals;
  const recalled = settled.filter(
    (one, index) => isApproved(one) || index >= settled.length - PROPOSALS_RECALLED,
  );
  if (recalled.length === 0) return null;

  const rows = recalled.map((proposal) => {
    const { expedition, leader, team, votes } = proposal;
    const against = [...names.keys()].filter((seat) => !votes[seat]);
    const isMostly = against.length * 2 > names.length;
    const fewer = isMostly ? [...names.keys()].filter((seat) => votes[seat]) : against;
    const voters =
      fewer.length === 0
        ? [isMostly ? 'all against' : 'all for']
        : [isMostly ? 'for: ' : 'against: ', ...named(fewer)];
    return [expedition, [{ seat: leader }, ': ', ...named(team)], resultOf(proposal), voters];
  });
  return {
    type: 'table',
    columns: [{}, { label: 'Team' }, { label: 'Result' }, { label: 'Votes' }],
    rows,
  };
}

function resultOf(proposal: Proposal): Phrase {
  if (proposal.sabotages === null) return toned('muted', 'rejected');
  return hasFailed(proposal)
    ? toned('bad', `failed (${proposal.sabotages})`)
    : toned('good', 'success');
}
