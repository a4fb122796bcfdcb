import type { Seen } from '../../../game.ts';
import type { Rng } from '../../../random/index.ts';
import { lineOf, Speaker } from '../../../talk/index.ts';
import type { NightPick } from '../roles/role.ts';
import { playerAt } from '../state.ts';
import type { Self, View } from '../view.ts';
import { namesOf, saidInThisPhase, secretTalkOf, type Line } from './hearing.ts';
import { MAFIA_PHRASES } from './phrases.ts';

/** Tells a person in the mafia's chat what it has done tonight. It answers once it has picked. */
export function replyToAlly(
  seen: Seen<View>,
  me: Self,
  picks: readonly NightPick[],
  rng: Rng,
): string | null {
  const { view, talk } = seen;
  const { deed, target = null } = picks.find(({ seat }) => seat === me.seat) ?? {};
  if (!talk?.inSecret?.length || target === null) return null;
  const lines = secretTalkOf(seen);
  const line = lineOwed(saidInThisPhase(view, lines), me);
  if (!line) return null;

  const table = { names: namesOf(view), seat: me.seat, talk: [...talk.said, ...lines] };
  const speaker = new Speaker(table, rng);
  if (deed !== 'kill') return lineOf(speaker.say(MAFIA_PHRASES.framed, target));

  const proposed = line.named.findLast(
    (seat) => seat !== me.seat && !me.allies.includes(seat) && !playerAt(view, seat).death,
  );
  if (proposed === target) return lineOf(speaker.say(MAFIA_PHRASES.sameVictim, target));
  return lineOf(
    speaker.say(MAFIA_PHRASES.tonight, target),
    proposed === undefined
      ? speaker.say(MAFIA_PHRASES.followMe, line.from)
      : speaker.say(MAFIA_PHRASES.otherVictim, proposed),
  );
}

/** A person's last line, if no bot has answered it and it is not put to another ally. */
function lineOwed(tonight: readonly Line[], me: Self): Line | null {
  const line = tonight.at(-1);
  if (!line || line.isBot) return null;
  const isForAnother = line.named.some((seat) => me.allies.includes(seat));
  return isForAnother && !line.named.includes(me.seat) ? null : line;
}
