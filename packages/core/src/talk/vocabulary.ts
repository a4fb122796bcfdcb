/** What a word does in a sentence. Words are in lower case, with apostrophes removed. */
const WORDS = {
  me: 'i me myself id ive ill',
  iAm: 'im iam',
  you: 'you u ya yourself youve youd',
  youAre: 'youre ur ure',
  them: 'he she him her they them himself herself',
  theyAre: 'hes shes theyre',
  it: 'it',
  itIs: 'its thats',
  is: 'is are r am was were be been being seems seem seemed looks look looking sound sounds feels acting acts smells',
  helper: 'do does did can could should shall would will have has',
  not: 'not never isnt arent aint wasnt dont doesnt didnt cant cannot wont wouldnt shouldnt neither nor stop hardly',
  guilty:
    'sus suss sussy suspicious suspicous sketchy sketch shady fishy dodgy shifty guilty evil bad ' +
    'killer killers murderer culprit liar liars lying lies lied fake faking bluffing weird ' +
    'strange odd scummy imposter impostor deflecting defensive hiding quiet silent nervous ' +
    'framing dishonest untrustworthy sneaky slimy dangerous creepy crooked rotten wolf traitorous',
  innocent:
    'innocent inno clean clear cleared safe town honest legit good fine trustworthy truthful ' +
    'genuine confirmed loyal harmless trustable sincere reliable solid',
  attack:
    'vote voting suspect suspecting accuse accusing execute hang lynch kill eliminate yeet kick ' +
    'distrust doubt blame pick choose nominate lynching executing hanging boot oust target mistrust',
  protect: 'trust trusting believe vouch spare save acquit defend protect vouching',
  /** Tells of what somebody else did or thinks, which is no opinion of the speaker's. */
  hearsay:
    'voted votes accused accuses suspected suspects said says saying thinks thought called calls ' +
    'claimed claims trusts trusted defended spared named wants wanted keeps',
  check: 'checked investigated inspected scanned peeked',
  think: 'think reckon guess bet feel say',
  sure: 'def defo deffo definitely definately obviously obv obvs clearly prob probs probably totally surely maybe 100',
  why: 'why y wdym explain reason reasons reasoning proof evidence prove elaborate huh justify',
  who: 'who whos whom which',
  what: 'what whats wat wut how hows where when thoughts opinion ideas leads',
  ownRole: 'role roles claim',
  result: 'check checks result results findings investigate info information',
  if: 'if unless whether suppose',
  and: 'and or n',
  but: 'but so though tho then',
  because: 'because cause cuz coz bc cos since',
  about: 'about of on for with at to against from than like by',
  we: 'we us lets everyone everybody anyone anybody someone guys yall all',
  retract: 'nvm nevermind unvote retract jk',
  agree: 'agree agreed same exactly ditto seconded +1 true',
  yes: 'yes yeah yea yep yup ya ok okay sure right',
  disagree: 'disagree wrong nonsense',
  no: 'no nah nope',
  wait: 'wait actually sorry oops',
  skip: 'skip abstain',
  hello: 'hi hello hey heya hiya yo morning howdy sup evening greetings',
  thanks: 'thanks thx ty thank cheers',
  /** These mean nothing here. They are listed so as not to be taken for a slip of a name. */
  filler:
    'the a an so very really just too also still kinda pretty super quite bit now today here ' +
    'out off up lol lmao haha imo tbh ngl honestly pls plz please man dude bro guy one well um ' +
    'hmm oh first next again already even both either our my your this that gonna going ' +
    'rn atm ' +
    'regular normal plain simple ordinary btw literally always awfully way mega ' +
    'rather little most more real def 2 af fr idk',
  other:
    'any art ask bad big but car cat day die end far few fun get got had his job let lot mad may ' +
    'new off old own put ran run sam saw see set sit ten top try two use way win won yet back ' +
    'came come dead died done down even ever game give goes gone hard have help hope just keep ' +
    'know last late left live lost made make mean mind mine much must name need nice once only ' +
    'over part play quit same some take talk tell team time told turn want went work being ' +
    'every night quick their there these thing those three trial while',
} as const;

export type WordKind = keyof typeof WORDS;

/** A word that is listed twice has its first meaning. */
export const VOCABULARY: ReadonlyMap<string, WordKind> = new Map(
  (Object.keys(WORDS) as WordKind[])
    .flatMap((kind) => WORDS[kind].split(' ').map((word) => [word, kind] as const))
    .reverse(),
);

/** Runs of words that do the work of one or two. */
export const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/(^|[.!?] )(look|listen)\b,?/g, '$1'],
  [/^(gotta|must|has to|might|could) be\b/g, 'its'],
  [/\b(is|are|r|seems?|feels?|sounds?|looks?|acting)( \w+| a \w+)? off\b/g, 'is guilty'],
  [/^not (\S+), (\S+)$/g, 'not $1, its $2'],
  [/\bchanged? my mind,? (?=\S+$)/g, 'nvm, its '],
  [/\b(are|r) (a team|a pair|partners|in cahoots)\b/g, 'are guilty'],
  [/\b(not|dont) (kill|lynch|execute|hang|vote)( for| out)? (anyone|anybody)\b/g, 'skip'],
  [/\b(kill|lynch|execute|hang|vote)( for| out)? (nobody|no one|noone)\b/g, 'skip'],
  [/\bdefend (yourself|urself)\b/g, 'what role you'],
  [/\b(where (were|was) (you|u)|what did (you|u) do) (last|at) night\b/g, 'what role you'],
  [
    /(?<!\b(was|were|got|get|gets|be|been|who|me|i|mafia|they) )\b(killed|murdered) \S+/g,
    'is guilty',
  ],
  [/\b(dont buy|not buying) (it|that)\b/g, 'distrust you'],
  [/\b(i doubt (it|that)|dont think so)\b/g, 'disagree'],
  [/\b(has|have|got|makes?) a (good |fair )?point\b/g, 'agree'],
  [/\b(\S+) it is$/g, 'its $1'],
  [/\bi meant?\b(?= \S+$)/g, 'nvm, its'],
  [/\b(bugs|bothers|worries|scares) me\b/g, 'is guilty'],
  [/\b(not (convinced|sold) (about|on|by)|dont like|never trusted)\b/g, 'distrust'],
  [/\b(wouldnt|would never) (do (it|that|this)|lie|hurt)\b/g, 'is innocent'],
  [/\b(a word|anything|what) (\S+) (says|said|is saying)$/g, '$2'],
  [/\b(in it together|working together|teaming|covering for)\b/g, 'guilty'],
  [/\bhow (do|would|can) (you|u) (know|tell|say)\b/g, 'why you'],
  [/\bhow (am i|is that)\b/g, 'why me'],
  [/^(excuse me|seriously|really|sorry|come again)(?=\?)/g, 'why'],
  [
    /\b(how (does|do) (this|it|i|you) (work|play)|what (do|should) i do|^help( me)?$)/g,
    ', what do i do?',
  ],
  [/\bsure about\b/g, 'thoughts about'],
  [/^(ok |okay |well )?(good|fine|bad|weird|strange|odd|quiet)\W*$/g, 'talk'],
  [/(^|[.!?] )(liar|lies)\b(?! is)/g, '$1you liar,'],
  [/\bhow (are|r) (you|u)( doing| today)?(?=\W*$)/g, 'hello'],
  [/\bhow (can|could|do|did|are|come) (?=(you|u)\b)/g, 'why '],
  [/\b(smells?|looks?|sounds?|seems?|feels?|acts?|acting|talks) like\b/g, 'is'],
  [
    /\b(one of them is|(is|its) (between|either)|the other( one)? is|my (pick|guess|choice|suspect) is)\b/g,
    ', its',
  ],
  [/\b(for me|i guess|i think|i reckon|id say)$/g, 'def'],
  [/\b(hold|hang) on\b/g, 'wait'],
  [/^(is|are) there\b/g, 'who is'],
  [
    /\b(im onto|im on to|watch out for|keep an eye on|push(ing)? on|id go with|go with)\b/g,
    'suspect',
  ],
  [/\b(what|something) (a |the )?(\w+) would (say|do)\b/g, 'sus'],
  [/\b(no way|no chance|dont see how|doubt (?=(that )?(its|\S+ is)\b))/g, 'not '],
  [/\b(never mind|(take|taking) (it|that) back|scratch that|forget (it|that)|my bad)\b/g, 'nvm'],
  [/\b(changed? my mind|i was wrong|just kidding)\b/g, 'nvm'],
  [/\b(has|have|got|needs?) to go\b/g, 'is guilty'],
  [/\b((has|have|got) to|gotta|must|might|may) be\b/g, 'is'],
  [/\b(did it|is the one|is it$|is up to something)/g, 'is guilty'],
  [/\bdidnt do (it|anything)\b/g, 'is innocent'],
  [/\b(telling the truth|on (our|my|your) side|one of us)\b/g, 'innocent'],
  [/\b(is|seems|looks) (ok|okay|alright|cool)\b/g, 'is innocent'],
  [/\b(came|comes) (back|up)( as)?\b/g, 'is'],
  [/\b(money|moneys|bet|vote|votes|eyes?) (is |goes |are )?(on|to)\b/g, 'suspect'],
  [/\b(get rid of|go(ing)? (for|after)|leaning( towards?)?|suspicious of|sus of)\b/g, 'suspect'],
  [/\b(bad (feeling|vibes?) (about|from)|lets (get|do))\b/g, 'suspect'],
  [/\b(leave (\S+) alone|let (\S+) (go|live))\b/g, 'spare $2$3'],
  [/\b(lay off|good (feeling|vibes?) (about|from))\b/g, 'trust'],
  [/\b(what do (you|u) mean|how come|how so|based on what|what makes|says who)\b/g, 'why'],
  [/\bwhat (did|have) i (do|done)\b/g, 'why me'],
  [/\b(what|who) (are|r) (you|u)(?= ?([?.]|$))/g, 'what role you'],
  [/\b(me too|good (point|call|catch)|makes sense|fair point|(is|are|youre|ur) right)\b/g, 'agree'],
  [/\b(im|i am) with\b/g, 'agree with'],
  [/\bgood (morning|evening|day)\b/g, 'hello'],
  [/\b(good|bad) (luck|game|idea|question|job|one|night|at)\b/g, 'talk'],
  [/\b(not sure|no idea|no clue|dont know|dunno)\b/g, 'idk'],
  [/\blooked (into|at)\b/g, 'checked'],
  [/\b(no|dont) (lynch|vote|execution)(?= ?([?.!]|$|today))/g, 'skip'],
  [/\b(for sure|of course)\b/g, 'def'],
];
