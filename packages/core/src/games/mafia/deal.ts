import type { Deal } from '../../game.ts';
import { isRefusal, type Refusal } from '../../refusal.ts';
import { announce, confide, type Context, type Notice } from '../../step.ts';
import { castOf, castText, rolesFor } from './cast.ts';
import { beginDiscussion } from './discussion.ts';
import { beginNight } from './night.ts';
import type { Options } from './options.ts';
import { ROLES } from './roles/index.ts';
import type { Player, State } from './state.ts';
import { andThen, stepTo, tellModerator, type MafiaStep } from './steps.ts';
import { alliesOf, rolesText } from './teams.ts';

export function deal(
  { names, options }: Deal<Options, null>,
  context: Context,
): MafiaStep | Refusal {
  const roles = rolesFor(options, names.length);
  if (isRefusal(roles)) return roles;

  const dealt = context.rng.shuffle(roles);
  const players = names.map((name, seat): Player => {
    const role = dealt[seat] ?? 'citizen';
    return { seat, name, role, death: null, isRevealed: false, presence: 'seated' };
  });
  const dusk: State = {
    options,
    players,
    day: 0,
    phase: { kind: 'night', picks: [] },
    timer: { endsAt: context.now, seconds: 0 },
    askedAgain: [],
    nights: [],
    statements: [],
    polls: [],
    dawn: null,
    verdict: null,
  };

  const introductions = stepTo(
    dusk,
    announce(`In game: ${names.join(', ')}`),
    announce(`Set-up: ${castText(castOf(roles))}`, 'detail'),
    ...players.flatMap((player) => briefing(dusk, player)),
    tellModerator(rolesText(dusk)),
    ...(options.wills ? [announce('You may write a last will at any time')] : []),
  );
  const begin = options.firstDay ? beginDiscussion : beginNight;
  return andThen(introductions, (state) => begin(state, context));
}

function briefing(state: State, player: Player): Notice[] {
  const { name, summary, team } = ROLES[player.role];
  const lines = [`Your Role: ${name}`, summary];

  const allies = alliesOf(state, player);
  if (allies.length > 0) lines.push(`Other ${team}: ${allies.map((ally) => ally.name).join(', ')}`);
  for (const ally of allies) {
    if (ally.role !== player.role) lines.push(`${ally.name} plays ${ROLES[ally.role].name}`);
  }
  return lines.map((line) => confide(player.seat, line));
}
