import { blocks, caption, hero, named, toned } from '../../scene/index.ts';
import type { Block, Phrase, Scene, Words } from '../../scene/index.ts';
import { listed } from '../../text/index.ts';
import { castText } from './cast.ts';
import { readyNeeded } from './discussion.ts';
import { headlineOf } from './ending.ts';
import { ROLES } from './roles/index.ts';
import { roleBadge, SIDE_TONES, townBlock } from './scene-town.ts';
import { FIRST_DAY, nameOf, type Discussion } from './state.ts';
import { countBallots } from './tally.ts';
import type { Self, View } from './view.ts';

const DAYS_RECALLED = 5;
const SECRET = { isSecret: true, cover: 'Your role is hidden' };

export function sceneOf(view: View): Scene {
  const { me, phase, cast } = view;
  const knowledge = me
    ? knowledgeOf(view, me)
    : view.isModerator && toned('muted', 'You are moderating, and see all.');
  return blocks(
    ...headingOf(view),
    knowledge !== undefined &&
      caption(knowledge, {
        place: 'under',
        priority: 'high',
        ...(me !== null && phase.kind !== 'over' && SECRET),
      }),
    townBlock(view),
    chronicle(view),
    caption(castText(cast), { tone: 'muted', priority: 'low' }),
  );
}

/** A word for the phase, and a line of its news. A big moment is worth squeezing the town for. */
function headingOf(view: View): Block[] {
  const { phase, awaited } = view;
  switch (phase.kind) {
    case 'night':
      return nightHeading(view);
    case 'statements':
      return [
        hero('Dawn', { tone: 'day', icon: 'sunrise', priority: 'high' }),
        caption(dawnNews(view)),
      ];
    case 'discussion':
      return discussionHeading(view, phase);
    case 'defence':
      return [
        hero('Defence', { tone: 'bad', icon: 'scales', priority: 'high' }),
        caption(toned('strong', `${nameOf(view, phase.accused)} has the floor`)),
      ];
    case 'accusation': {
      const voters = phase.votes.length + awaited.length;
      return [
        hero(phase.runoff ? 'Revote' : 'Vote', { tone: 'day', icon: 'ballot' }),
        caption(`${phase.votes.length} of ${voters} have voted`, { tone: 'muted' }),
      ];
    }
    case 'trial': {
      const { yes, no } = countBallots(phase.votes);
      const charge = toned('strong', `${view.players[phase.accused]?.name} is on trial`);
      return [
        hero('Trial', { tone: 'bad', icon: 'scales', priority: 'high' }),
        caption([charge, ' · ', toned('bad', `Yes ${yes}`), ' : ', toned('good', `${no} No`)]),
      ];
    }
    case 'over': {
      const tone = phase.winner ? SIDE_TONES[phase.winner] : 'day';
      return [
        hero(headlineOf(phase.winner), { tone, priority: 'high' }),
        caption('The masks come off.', { tone: 'muted' }),
      ];
    }
  }
}

function discussionHeading(view: View, { ready }: Discussion): Block[] {
  const count = `${ready.length} of ${readyNeeded(view)} ready`;
  const news = view.day === FIRST_DAY ? `No execution today · ${count}` : `${count} for the vote`;
  const title =
    view.day === FIRST_DAY && view.me
      ? roleHeading(view.me)
      : [hero('Talk', { tone: 'day', icon: 'sunrise' })];
  return [...title, caption(news, { tone: 'muted' })];
}

function roleHeading({ role }: Self): Block[] {
  const { name, side, summary } = ROLES[role];
  return [
    hero(name, { tone: SIDE_TONES[side], priority: 'high', ...SECRET }),
    caption(summary, { tone: 'muted', ...SECRET }),
  ];
}

/** The deal and a verdict both fall at dusk, so the night opens on them. */
function nightHeading({ me, day, verdict, players }: View): Block[] {
  if (day === 1 && me) return roleHeading(me);

  const executed = players[verdict?.executed ?? -1];
  const hasPicked = me !== null && me.task === null && !players[me.seat]?.death;
  if (executed && !hasPicked) {
    return [
      hero('Guilty', { tone: 'bad', icon: 'grave', priority: 'high' }),
      caption(obituary(`${executed.name} was executed`)),
    ];
  }
  const news = verdict && !executed ? 'Nobody was executed. The town sleeps.' : 'The town sleeps.';
  return [hero(`Night ${day}`, { tone: 'night', icon: 'moon' }), caption(news, { tone: 'muted' })];
}

function obituary(text: string): Phrase {
  return toned('bad', `† ${text}`);
}

function dawnNews({ dawn, players }: View): Phrase {
  const names = dawn?.killed.map((seat) => players[seat]?.name ?? '') ?? [];
  if (names.length === 0) return toned('good', 'Nobody died');
  return obituary(`${listed(names)} ${names.length === 1 ? 'was' : 'were'} killed`);
}

/** The viewer's role, and their allies or their latest finding. The town shows the earlier ones. */
function knowledgeOf({ players }: View, { seat, role, allies, memories }: Self): Words {
  const own = [players[seat]?.death ? 'You are dead. Your Role: ' : 'Your Role: ', roleBadge(role)];
  if (allies.length > 0) return [...own, ' · ', `Other ${ROLES[role].team}: `, ...named(allies)];

  const latest = memories.findLast(({ found }) => found);
  if (!latest?.found) return own;
  return [...own, ' · ', 'You know: ', { seat: latest.target }, ' ', roleBadge(latest.found)];
}

/** How each of the latest nights and days ended. */
function chronicle({ day: today, phase, players }: View): Block | null {
  const lastNight = phase.kind === 'night' ? today - 1 : today;
  if (phase.kind === 'over' || lastNight === 0) return null;

  function toll(label: string, day: number, cause: 'killed' | 'executed'): Words {
    const dead = players.filter(({ death }) => death?.day === day && death.cause === cause);
    const when = toned('muted', `${label} ${day}  `);
    if (dead.length === 0) return [when, toned('muted', `nobody ${cause}`)];
    return [when, ...named(dead.map(({ seat }) => seat)), ` ${cause}`];
  }

  const days = Array.from({ length: lastNight }, (_, index) => index + 1).slice(-DAYS_RECALLED);
  const rows = days.map((day) => [
    toll('☾ Night', day, 'killed'),
    day < today ? toll('☼ Day', day, 'executed') : '',
  ]);
  return { type: 'table', columns: [{}, {}], rows, priority: 'low' };
}
