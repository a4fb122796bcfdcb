import type { Seen } from '../../../game.ts';
import type { Rng } from '../../../random/index.ts';
import type { Seat } from '../../../step.ts';
import { lineOf, lineToAnswer, opinionOf, PHRASES, replyTo, Speaker } from '../../../talk/index.ts';
import type { Phrases } from '../../../talk/index.ts';
import { living, nameOf, playerAt, seatsOf } from '../state.ts';
import type { Self, View } from '../view.ts';
import { mustCounterClaim, shouldReport, usurpedRole } from './claims.ts';
import { statedSuspect } from './day-play.ts';
import { accusedOf, hasPleaded, namesOf, saidInThisPhase, saidToday } from './hearing.ts';
import type { Line } from './hearing.ts';
import { favourite, mindOf, strangers, suspicionOf, type Mind } from './mind.ts';
import { replyToAlly } from './night-talk.ts';
import { outlookOf } from './outlook.ts';
import { MAFIA_PHRASES } from './phrases.ts';
import { deedsOf } from './record.ts';
import { claimLine, counterClaimOf, defenceOf, reportLine } from './role-talk.ts';

/** Bots stop opening topics in a discussion once it has this many lines. */
const LINES_THAT_OPEN_A_DISCUSSION = 4;

function speakerOf({ view, me, talk, rng }: Mind): Speaker {
  return new Speaker({ names: namesOf(view), seat: me.seat, talk }, rng);
}

/** An easy bot's statement: an opinion of anybody. */
export function randomStatement(mind: Mind): string | null {
  const { view, me, rng } = mind;
  const others = seatsOf(living(view)).filter((seat) => seat !== me.seat);
  const phrases = rng.pick([PHRASES.accuse, PHRASES.defend, PHRASES.noSuspect]);
  return lineOf(speakerOf(mind).say(phrases, rng.pick(others)));
}

/** Town and mafia come to their opinions differently, and then word them alike. */
export function statementOf(mind: Mind): string | null {
  const speaker = speakerOf(mind);
  if (shouldReport(mind)) return reportLine(mind, speaker, 'news');
  const usurped = usurpedRole(mind);
  const outlook = outlookOf(mind, speaker);
  const opinion = opinionOf(speaker, outlook, outlook.suspect);
  if (usurped) return lineOf(claimLine(mind, speaker, usurped), opinion);

  const rest = strangers(mind).filter((seat) => seat !== outlook.suspect);
  const friend = favourite(mind, rest, (seat) => -suspicionOf(mind, seat));
  const isVouching = friend !== null && mind.rng.int(5) === 0;
  return lineOf(opinion, isVouching ? speaker.say(PHRASES.defend, friend) : null);
}

/** Each kind of remark, once made, removes its own cause, so a bot never runs on. */
export function remark(seen: Seen<View>, rng: Rng): string | null {
  const { view } = seen;
  const { me, phase } = view;
  if (!me || playerAt(view, me.seat).death) return null;
  if (phase.kind === 'over') return null;
  if (phase.kind === 'night') return replyToAlly(seen, me, phase.picks, rng);

  const mind = mindOf(seen, me, rng);
  if (accusedOf(view) === me.seat && !hasPleaded(view, mind.talk, me.seat)) {
    const speaker = speakerOf(mind);
    return lineOf(speaker.say(MAFIA_PHRASES.plea), defenceOf(mind, speaker));
  }

  const line = lineOwedBy(seen, me, mind.talk);
  // Whatever else it has to say goes into the statement that it is about to make.
  if (me.task?.kind === 'state' && (line?.isBot ?? true)) return null;
  if (line) {
    const speaker = speakerOf(mind);
    return replyTo(line, speaker, outlookOf(mind, speaker));
  }
  if (mustCounterClaim(mind) || usurpedRole(mind)) return counterClaimOf(mind, speakerOf(mind));
  return phase.kind === 'discussion' ? topicOf(mind, seen) : secondThoughtsOf(mind);
}

function livingBots({ view, talk }: Seen<View>, me: Self): Seat[] {
  return seatsOf(living(view)).filter((seat) => (talk?.bots ?? [me.seat]).includes(seat));
}

function lineOwedBy(seen: Seen<View>, me: Self, talk: readonly Line[]): Line | null {
  const { view } = seen;
  return lineToAnswer({
    lines: saidToday(view, talk),
    seat: me.seat,
    bots: livingBots(seen, me),
    absent: seatsOf(view.players.filter(({ death }) => death)),
    spotlight: accusedOf(view),
    concerned: ({ question }) =>
      (question?.kind === 'why' ? deedsOf(view) : []).flatMap(({ seat, target, day, isAgainst }) =>
        day === view.day && isAgainst && target === question?.about ? [seat] : [],
      ),
  });
}

/** The first bots to speak in a discussion get it going, and draw in a person who is quiet. */
function topicOf(mind: Mind, seen: Seen<View>): string | null {
  const { view, me } = mind;
  const lines = saidInThisPhase(view, mind.talk).filter(({ isQuote }) => !isQuote);
  if (lines.length >= LINES_THAT_OPEN_A_DISCUSSION) return null;
  if (lines.some(({ from }) => from === me.seat) || me.task?.kind !== 'ready') return null;
  // A question to a person is left open for them.
  if (lines.at(-1)?.question) return null;

  const speaker = speakerOf(mind);
  const bots = livingBots(seen, me);
  const quiet = seatsOf(living(view)).find(
    (seat) => !bots.includes(seat) && lines.every(({ from, to }) => from !== seat && to !== seat),
  );
  if (quiet !== undefined && lines.length > 0)
    return lineOf(speaker.say(PHRASES.askSuspect, quiet));
  if (view.day === 0) return lineOf(speaker.say(MAFIA_PHRASES.opening));
  const outlook = outlookOf(mind, speaker);
  return opinionOf(speaker, outlook, outlook.suspect);
}

function switchPhrases(votesJoined: number, votesLeft: number): Phrases {
  if (votesJoined <= votesLeft) return MAFIA_PHRASES.ownVote;
  return votesJoined > 1 ? MAFIA_PHRASES.joinedTheLead : MAFIA_PHRASES.changedVote;
}

/** Says why its vote went to someone other than the player whom it accused. */
function secondThoughtsOf(mind: Mind): string | null {
  const { view, me } = mind;
  const { phase } = view;
  if (phase.kind !== 'accusation' || phase.runoff) return null;
  const own = phase.votes.find(({ seat }) => seat === me.seat);
  const named = statedSuspect(mind);
  if (named === null || !own || own.target === null || own.target === named) return null;
  const bySelf = ({ from, isQuote }: Line): boolean => from === me.seat && !isQuote;
  if (saidInThisPhase(view, mind.talk).some(bySelf)) return null;

  // These words hold no verdict, or other bots would count the vote twice.
  const earlier = phase.votes.slice(0, phase.votes.indexOf(own));
  const votesFor = (seat: Seat): number => earlier.filter(({ target }) => target === seat).length;
  const phrases = switchPhrases(votesFor(own.target), votesFor(named));
  return lineOf(speakerOf(mind).say(phrases, own.target, { other: nameOf(view, named) }));
}
