import type { Seat } from '../../../step.ts';
import { accuses, lineOf, reasonText, type Speaker } from '../../../talk/index.ts';
import { listed } from '../../../text/index.ts';
import { living, nameOf } from '../state.ts';
import type { View } from '../view.ts';
import { saidToday, type Line } from './hearing.ts';
import type { Mind } from './mind.ts';
import { MAFIA_PHRASES } from './phrases.ts';
import { reasonAgainst } from './reasons.ts';
import { deedsOf, type Deed } from './record.ts';
import { testimonyOf } from './testimony.ts';

const OF_A_PAST_VOTE = /\bvoted\b|\b(did|didnt|(why|who)d)\b.*\bvote\b|\b(your|ur|that) vote\b/;
const OF_THE_HEARERS_VOTE = /\b(you|u|ya|your|ur) (\w+ )?voted?\b/;
const OF_THE_SPEAKERS_VOTE = /\bi (\w+ )?voted?\b/;
const OF_THE_SPEAKER = /\bme\b/;
const OF_THE_DEAD = /\bwho\w* (\w+ )?(died|dead|out|(got|was) (killed|executed))\b/;
const OF_THE_LIVING = /\bwho\w* (\w+ ){0,2}(alive|left|living)\b/;

/** Answers what is asked of the votes and the deaths, which anybody could look up. */
export function replyOnRecord(mind: Mind, speaker: Speaker, line: Line): string | null {
  const { view, me } = mind;
  if (line.isBot || accuses(line, me.seat)) return null;
  const text = line.text.toLowerCase().replaceAll(/['’]/g, '');
  if (line.question && OF_THE_DEAD.test(text)) return theDead(view, speaker);
  if (line.question && OF_THE_LIVING.test(text)) {
    return lineOf(speaker.say(MAFIA_PHRASES.theLiving, null, { names: namesIn(living(view)) }));
  }
  if (!OF_A_PAST_VOTE.test(text)) return null;

  const spokenOf = line.named.filter((seat) => seat !== line.to);
  const asker = OF_THE_SPEAKER.test(text) ? line.from : null;
  if (/^\W*who voted\b/.test(text)) {
    const target = spokenOf[0] ?? asker;
    return target === null ? null : votersOn(view, speaker, target);
  }

  const voter = OF_THE_HEARERS_VOTE.test(text) ? (line.to ?? me.seat) : (spokenOf[0] ?? line.to);
  const target = spokenOf.find((seat) => seat !== me.seat) ?? asker;
  const isOwn = voter === me.seat && !OF_THE_SPEAKERS_VOTE.test(text);
  return isOwn ? ownVote(mind, speaker, line.from, target) : null;
}

function namesIn(players: readonly { readonly name: string }[]): string {
  return listed(players.map(({ name }) => name));
}

function theDead({ players }: View, speaker: Speaker): string | null {
  const dead = players.filter(({ death }) => death);
  const phrases = dead.length > 0 ? MAFIA_PHRASES.theDead : MAFIA_PHRASES.noDead;
  return lineOf(speaker.say(phrases, null, { names: namesIn(dead) }));
}

function votersOn(view: View, speaker: Speaker, target: Seat): string | null {
  const votes = deedsOf(view).filter((deed) => deed.target === target && deed.isAgainst);
  const day = votes.at(-1)?.day;
  if (day === undefined)
    return lineOf(reasonText(speaker, { phrases: MAFIA_PHRASES.noVoters }, target));

  const voters = new Set(votes.flatMap((deed) => (deed.day === day ? deed.seat : [])));
  const others = [...voters].flatMap((seat) => (seat === speaker.seat ? [] : nameOf(view, seat)));
  const other = listed(voters.has(speaker.seat) ? [...others, 'I'] : others);
  const fillings = { other, day };
  return lineOf(reasonText(speaker, { phrases: MAFIA_PHRASES.othersVote, fillings }, target));
}

/** Its last vote, on this player if one is meant, and what it had to go on then. */
function ownVote(mind: Mind, speaker: Speaker, asker: Seat, target: Seat | null): string | null {
  const own = deedsOf(mind.view).filter(({ seat }) => seat === mind.me.seat);
  const deed = own.findLast((each) => target === null || each.target === target);
  if (!deed) {
    return target === null
      ? lineOf(speaker.say(MAFIA_PHRASES.notVoted, asker))
      : lineOf(reasonText(speaker, { phrases: MAFIA_PHRASES.notVotedOn }, target));
  }

  const phrases = deed.isAgainst ? MAFIA_PHRASES.votedAgainst : MAFIA_PHRASES.votedToSpare;
  const reason = deed.isAgainst
    ? (reasonAgainst(mindBefore(mind, deed), deed.target) ?? { phrases: MAFIA_PHRASES.wasAHunch })
    : { phrases: MAFIA_PHRASES.thinCase };
  return lineOf(
    reasonText(speaker, { phrases, fillings: { day: deed.day } }, deed.target),
    reasonText(speaker, reason, deed.target),
  );
}

/** Forgets that day's votes and all that came after, which can have been no reason for a vote. */
function mindBefore(mind: Mind, { day }: Deed): Mind {
  const { players, polls, statements } = mind.view;
  const view: View = {
    ...mind.view,
    day,
    phase: { kind: 'statements' },
    players: players.map((each) =>
      (each.death?.day ?? 0) > day ? { ...each, death: null } : each,
    ),
    polls: polls.filter((poll) => poll.day < day),
    statements: statements.filter((statement) => statement.day <= day),
  };
  const last = saidToday(view, mind.talk).at(-1);
  const talk = mind.talk.slice(0, last ? mind.talk.lastIndexOf(last) + 1 : 0);
  return { ...mind, view, talk, testimony: testimonyOf(view, talk) };
}
