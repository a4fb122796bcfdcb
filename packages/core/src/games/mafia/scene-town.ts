// The players' block of Mafia's scene: what each has done, and what only the viewer knows of them.
import { toned } from '../../scene/index.ts';
import type { Block, Phrase, PlayerFacts, PlayerItem, SceneTone } from '../../scene/index.ts';
import { deathText } from './death.ts';
import { choiceKeyOf } from './prompt.ts';
import { ROLES, type Role, type Side } from './roles/index.ts';
import type { PlayerView, View } from './view.ts';

export const SIDE_TONES: Readonly<Record<Side, SceneTone>> = {
  town: 'good',
  mafia: 'bad',
  jester: 'special',
};

export function roleBadge(role: Role): Phrase {
  return toned(SIDE_TONES[ROLES[role].side], ROLES[role].name);
}

function muted(status: string, brief: string): PlayerFacts {
  return { status: toned('muted', status), brief: toned('muted', brief) };
}

/** The living and then the dead, each in seat order, so that only a death moves a name. */
export function townBlock(view: View): Block {
  const isGone = ({ death }: PlayerView): number => Number(death !== null);
  const players = view.players
    .toSorted((one, other) => isGone(one) - isGone(other))
    .map((player) => itemOf(view, player));
  return { type: 'players', players, priority: 'high' };
}

function itemOf(view: View, player: PlayerView): PlayerItem {
  const { phase, me, statements, day } = view;
  const { seat } = player;
  const found = me?.memories.findLast((memory) => memory.target === seat && memory.found)?.found;
  const role = player.role ?? found;
  const badges = role ? { badges: [roleBadge(role)] } : {};
  const status = statusOf(view, player);

  if (phase.kind === 'over') return { seat, ...status, ...badges };
  if (phase.kind === 'night') {
    if (!me && !view.isModerator) return { seat, ...status, ...badges };
    const secret = { ...badges, ...votesOn(view, player), ...nightOf(view, player) };
    return { seat, ...status, secret };
  }

  const statement = statements.find((made) => made.day === day && made.seat === seat)?.text;
  const quote = player.will && player.death?.day === day ? `Will: ${player.will}` : statement;
  return {
    seat,
    ...status,
    ...votesOn(view, player),
    ...(quote && { quote }),
    ...((me || view.isModerator) && role ? { secret: badges } : badges),
  };
}

/** The votes against a player, and the answer that adds the viewer's. */
function votesOn({ tally, me }: View, { seat }: PlayerView): PlayerFacts {
  const votes = tally.find((count) => count.seat === seat)?.votes;
  const task = me?.task ?? me?.mayChange;
  const isTarget = task && 'targets' in task && task.targets.includes(seat);
  const answer = isTarget ? { answer: { choice: choiceKeyOf(seat) } } : {};
  return votes ? { tally: votes, ...answer } : answer;
}

function nightOf({ phase, me }: View, { seat, death }: PlayerView): PlayerFacts {
  if (phase.kind !== 'night' || death) return {};
  if (me?.seat === seat && me.task) return { state: 'thinking', ...muted('thinking…', '○') };
  const pick = phase.picks.find((made) => made.seat === seat);
  return pick ? aimAt(pick.target) : {};
}

function aimAt(target: number | null): PlayerFacts {
  return target === null ? muted('abstains', 'none') : { pointsAt: target };
}

/** What everybody can see of a player in this phase. */
function statusOf({ phase, statements, day, awaited }: View, player: PlayerView): PlayerFacts {
  const { seat, death } = player;
  if (death) {
    return { state: 'out', ...muted(deathText(death), death.cause === 'left' ? 'left' : 'dead') };
  }
  if ('accused' in phase && phase.accused === seat) {
    return { state: 'spotlight', status: toned('bad', 'accused'), brief: toned('bad', 'trial') };
  }
  if (awaited.includes(seat)) {
    const status = phase.kind === 'discussion' ? 'not ready' : 'thinking…';
    return { state: 'thinking', ...muted(status, '○') };
  }

  const isTheirs = (answer: { readonly seat: number }): boolean => answer.seat === seat;
  switch (phase.kind) {
    case 'night':
      return muted('asleep', 'zzz');
    case 'statements':
      return statements.find((made) => made.day === day && isTheirs(made))?.text
        ? { status: '✓ spoke', brief: '✓' }
        : muted('passes', 'pass');
    case 'discussion':
      return { status: '✓ ready', brief: '✓' };
    case 'defence':
      return muted('listening', '…');
    case 'accusation': {
      const vote = phase.votes.find(isTheirs);
      return vote ? aimAt(vote.target) : {};
    }
    case 'trial': {
      const ballot = phase.votes.find(isTheirs);
      if (!ballot) return {};
      return { status: ballot.isGuilty ? toned('bad', 'Yes') : toned('good', 'No') };
    }
    case 'over':
      return { status: 'survived', brief: 'alive' };
  }
}
