import type { Phrases } from '../../../talk/index.ts';

/** What bots say of Mafia's own matters. Each phrase must read to other bots as it is meant. */
export const MAFIA_PHRASES = {
  claim: [
    "(I'm|I am) {role}",
    "(cards on the table|time to own up|here it comes), (I'm|I am) {role}",
  ],
  reminder: ["(as before|once more|as I told you|to repeat|remember), (I'm|I am) {role}"],
  caught: [
    'I (checked|investigated|looked into) {name}, who is mafia',
    '{name} came (back|up) (mafia|guilty|as mafia)',
  ],
  cleared: [
    'I (checked|investigated|looked into) {name}, who is (clean|innocent|town)',
    '{name} came (back|up) (clean|innocent|town)',
  ],
  plea: [
    '(hear me out|one moment|hold on|think again) before (the verdict|you decide|the rope comes out)',
    '(this|that) rope (costs|would cost|will cost) (us|our side) (a day|dearly|a vote)',
    'you (have|have got) the wrong (neck|person|player) (on trial|up here|in the dock)',
  ],
  keepsRole: [
    "(I'm|I am) (town|innocent|on your side), {name}, and my role (stays with me|stays secret|can wait)",
    "{name}, (I'm|I am) (town|innocent), and naming roles (only helps|would help) the other side",
  ],
  ownFinding: ['(that|this) is (what my check showed|my own finding|from my night work)'],
  gone: ['{name} is (dead|out of the game|past caring), so (look to|worry about) the living'],
  noFindings: ['{name}, I have (announced|offered|put forward) no (findings|checks|results)'],
  claimant: ['{name} (claimed|has claimed) to be {role}'],
  noClaimant: ['nobody (claimed|has claimed) to be {role} (yet|so far)'],
  takesClaim: [
    'nobody (else|besides you) has claimed that role, {name}, so (it counts|I give it weight)',
    '{name}, that role has no (rival|other taker) (yet|so far), (which counts|and that helps you)',
  ],
  doubtsClaim: ['{name}, {other} claimed that role (too|as well|already)'],
  noSuchRole: ['{name}, (no such role|that role is not one that) was dealt (in this match|here)'],
  confession: [
    '{name}, (a confession|owning up like that) (will cost you|is no joke to me|is noted)',
  ],
  help: [
    '{name}, tell us (your top pick|whom you would pick) and your reason, then (use your vote|cast a vote)',
    '{name}, watch (the votes|the voting record), ask questions, and (pick|name) the one that rings false',
  ],
  changedVote: [
    'I named {other}, but (went with|settled on|switched to) {name}, (as|since) (a split gets us nowhere|a lone voice is wasted)',
  ],
  joinedTheLead: ['I named {other}, but {name} (has|had) the (numbers|momentum|room)'],
  votedAgainst: [
    'on day {day} I voted (against|to be rid of) {name}',
    'I voted (against|to be rid of) {name} on day {day}',
  ],
  votedToSpare: ['on day {day} my (verdict|answer) (on|for) {name} was No'],
  thinCase: ['the (case|charge) (was|struck me as) (too thin|too weak|mere guesswork)'],
  wasAHunch: ['(it|that) was (only|just|no more than) (a hunch|a feeling|my gut|instinct)'],
  notVoted: ['{name}, I (have cast|have given) no (ballot|verdict) (yet|so far)'],
  notVotedOn: ['I (have cast|have given|gave) no (ballot|verdict) against {name}'],
  othersVote: ['{other} voted (against|to be rid of) {name} on day {day}'],
  noVoters: ['(nobody|no one) (has voted|voted) against {name} (yet|so far)'],
  theDead: ['(we have lost|we are without|the graveyard has) {names}'],
  noDead: ['(nobody|no one) (has died|is dead|is out) (yet|so far)'],
  theLiving: ['(still with us|still in the game|the living): {names}'],
  ownVote: ['I named {other}, but on reflection (went with|settled on|switched to) {name}'],
  tonight: ["(I've|I have) (gone for|marked|settled on) {name} (tonight|for tonight|this time)"],
  framed: [
    "(I'm|I am) (planting evidence on|seeing to) {name}, so the victim is your (call|choice)",
  ],
  sameVictim: [
    '{name} (suits me|it shall be|was my thought too)',
    'we are of one mind (on|about) {name}',
  ],
  otherVictim: [
    '(a tie|a split) (is drawn by lot|goes to chance), so {name} (might|could) still fall',
  ],
  followMe: ['(back me|join me|follow my lead), {name}, and (it is settled|the job is done)'],
  opening: [
    'nobody has (died|done anything) yet, so (I am|I shall be) (listening|watching) (closely|hard)',
    '(a fine|a lovely|a calm) day, and (I doubt|I fear|who knows whether) it will last',
    'remember (the first words|the early talk|today), they (matter|count|come back) later',
    'I (like|prefer) to hear (everyone|every voice|you all) before I (judge|decide|choose)',
  ],
} as const satisfies Record<string, Phrases>;

/** Facts about `{name}`, in the past tense, so that `you` fits as well as a name. */
export const FACTS = {
  reported: [
    '{other} (named|called out) {name} (in a finding|after a check|as a catch)',
    '{other} (claimed|has claimed) a (finding|check) against {name}',
  ],
  contested: ['{name} and {other} (both claimed|each claimed|claimed) (the same role|one role)'],
  myRival: ['{name} claimed the (very role|role|card) that I (hold|was dealt)'],
  hounded: [
    '{name} voted (against|to be rid of) {other} on day {day}, and {other} (then|later) died (at night|in the night)',
  ],
  grudge: ['{other} (accused|suspected) {name}, and (then|later) died (at night|in the night)'],
  lenient: ['{name} voted to (spare|acquit|save) {other} on day {day}'],
  againstMe: ['{name} voted (against|to be rid of) me on day {day}'],
  accusedMe: ['{name} (accused|suspected) me, and I know (better|that to be false|my own card)'],
  passed: ['{name} (passed|made no statement|gave no statement) on day {day}'],
  doubted: ['{other} (accused|suspected|named) {name} (too|as well|already)'],
  vouchedFor: ['{other} (claimed|has claimed) a (finding|check) that speaks for {name}'],
  unrivalled: ['{name} claimed a role, and (nobody|no one) (disputed|contested) it'],
  sameTarget: ['{name} voted against {other} on day {day}, (which I liked|a choice I liked)'],
} as const satisfies Record<string, Phrases>;
