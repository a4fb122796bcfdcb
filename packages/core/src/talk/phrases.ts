import type { Phrases } from './speaker.ts';

/**
 * What a bot says in any game of hidden sides. Other bots have only the words to go by, so each
 * phrase must read to them as it is meant.
 */
export const PHRASES = {
  accuse: [
    'I (suspect|distrust|accuse) {name}',
    "I (don't|can't|do not) trust {name}",
    '{name} (looks|seems|sounds) (shady|suspicious|guilty|fishy|shifty)',
    'my (money|eye) is on {name}',
    "I (think|reckon|bet) it's {name}",
    '{name} is (hiding something|up to something)',
    "I'm leaning toward {name}",
  ],
  defend: [
    "I (trust|would vouch for|don't suspect) {name}",
    '{name} (looks|seems|sounds) (honest|clean|innocent|fine|genuine)',
    "I don't think it's {name}",
  ],
  unsure: [
    "I (can't|cannot) (read|place|work out) {name} (yet|so far)",
    'I (have|see) (nothing|little) (on|against) {name} (yet|so far)',
    '{name} could go either way (for me|so far|today)',
  ],
  accuseYou: [
    "I (suspect|distrust|don't trust|can't trust) you, {name}",
    'you (look|seem|sound) (shady|suspicious|guilty|fishy|shifty), {name}',
  ],
  defendYou: [
    "I (trust|would vouch for|don't suspect) you, {name}",
    'you (look|seem|sound) (honest|clean|innocent|fine|genuine), {name}',
  ],
  unsureOfYou: [
    "I (can't|cannot) (read|place) you (yet|so far), {name}",
    'I (have|see) (nothing|little) (on|against) you (yet|so far), {name}',
  ],
  noSuspect: [
    'I have (nothing|nobody|very little) to go on (yet|so far|today)',
    "it's too (early|soon) for me to (tell|point a finger|pick a name)",
    "I'm (still|just) (watching|listening|taking notes)",
  ],
  hunch: [
    "(it's|that's) (only|just|no more than) (a hunch|a feeling|my gut|instinct)",
    'I have (nothing solid|no hard facts|little to show), (only|just) (a hunch|a feeling|instinct)',
    'call it (a hunch|instinct|a shot in the dark)',
  ],
  nothingAgainst: [
    '(I have|there are) (better|likelier|stronger) (candidates|names|leads) (elsewhere|at this table)',
    'others (worry|bother|trouble) me (more|far more|a lot more)',
  ],
  notAccusing: [
    '{name}, I (have not|never) (pointed at|gone after|named) you (today|so far today)',
    "{name}, you (aren't|are not) (my pick|top of my list|the name I have in mind)",
  ],
  deny: [
    "(it's not|it isn't|it is not) me, {name}",
    "(I'm|I am) (innocent|clean|honest), {name}",
    "you're (barking up the wrong tree|wasting time on me|way off the mark), {name}",
    'you have (picked|got) the wrong (person|player|neck), {name}',
  ],
  ofMyself: [
    "(I'm|I am) (biased|hardly neutral|no fair judge) there, {name}, but (I'm|I am) (innocent|clean)",
  ],
  wondering: ['I (was wondering|would like to know|keep asking myself) that (too|as well), {name}'],
  mentioned: [
    '{name}, I (heard|caught) my name (there|in that), but (not the rest|missed your point)',
  ],
  beingABot: [
    '(a bot|a machine|all cogs) I may be, {name}, but I (play to win|have a vote|have feelings)',
  ],
  wordAgainstWord: [
    "(it's|it is|that is) your word against mine, {name}",
    '{name}, (that|your) (story|tale) is (made up|pure invention|a fairy tale)',
  ],
  askReason: [
    '{name}, what (is|would be) your (evidence|reason|proof)?',
    'why (do you say that|would you say so|is that), {name}?',
    '(can|could|will) you give (me|us) a reason, {name}?',
  ],
  askSuspect: [
    '{name}, who (do you suspect|is your pick|worries you most|would you pick)?',
    'who (is on your list|do you have in mind|stands out to you), {name}?',
  ],
  moved: [
    '(that|this) (changes my mind|moves me|sways me|is news to me), {name}',
    '{name}, you (have|may have) (convinced|persuaded|swayed) me',
    "I (hadn't|had not) (weighed|seen|noticed) that, {name}",
  ],
  concur: [
    "(I'm|I am) (thinking along|working on) (those|similar) lines, {name}",
    '(that|this) (fits|matches|squares with) (my notes|my own reading|my hunch), {name}',
  ],
  unmoved: [
    "(I'm|I am) not (convinced|sold|persuaded) (yet|so far), {name}",
    '{name}, (that|this) is (not|hardly) (enough for me|a case)',
    'I (need|want) more (than that|to go on), {name}',
  ],
  untrue: [
    '{name}, the record (shows|has) (no such thing|nothing of the kind)',
    "(that's|that is) not how (it went|I remember it), {name}",
  ],
  grateful: [
    '(thanks|thank you|much obliged|I appreciate that|glad to hear it), {name}',
    "{name}, (I'll|I will|I shall) remember (that|the kindness)",
  ],
  retracted: [
    '(noted|understood|very well|all right), {name}, (I will drop|I have dropped|we can drop) that',
    "{name}, (I'll|I will|I shall) (strike|cross) that (out|from my notes)",
  ],
  hello: [
    '(hello|hi|hey|morning|greetings|welcome), {name}',
    '(nice|glad|happy) to (see|have) you (here|with us), {name}',
  ],
  welcome: ["(any time|don't mention it|my pleasure|no trouble|of course), {name}"],
  present: [
    "(I'm|I am) (here|listening|all ears), {name}",
    '{name}, (you have my attention|go ahead|ask away)',
  ],
  lost: [
    "{name}, I (didn't|did not) (follow|catch|get) that",
    "(you've|you have) lost me( there|), {name}",
    "I (can't|cannot) (answer|make sense of) that one, {name}",
  ],
  offer: [
    '(ask me|you can ask me|try asking) (for my top pick|for a name|about a player|about my vote)',
  ],
  heard: [
    '(I hear you|noted|I heard that|point taken|duly noted), {name}',
    '{name}, (I will|I shall) (keep|bear) that in mind',
  ],
  standBy: [
    'I (stand by|have no regrets about|can answer for) (that|my record|my choices), {name}',
    '{name}, I (went|acted) (by|on) (the little|all) I knew',
  ],
  noSkipping: [
    '(a wasted day|sitting on our hands|doing nothing) (only helps|suits|is a gift to) the other side',
  ],
} as const satisfies Record<string, Phrases>;
