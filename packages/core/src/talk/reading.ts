import type { Said } from './said.ts';
import type { Seat } from '../step.ts';
import { Clauses, type Judgement, type Pronouns } from './clauses.ts';
import { isQuestion, questionIn, splitAddress, type Question } from './questions.ts';
import type { Dictionary, Sentence, Word } from './words.ts';

export interface Stance {
  readonly target: Seat;
  /** To `retract` takes back what the speaker said of them before. */
  readonly kind: 'accuse' | 'defend' | 'retract';
}

/** A line, and what it means. What is not understood is left out. */
export interface Heard<Role> extends Said {
  /** On players other than the speaker. */
  readonly stances: readonly Stance[];
  /** The role that the speaker says they have. */
  readonly claim: Role | null;
  /** They say that they have checked the players of their stances. */
  readonly isFinding: boolean;
  /** They protest their own innocence. */
  readonly isPlea: boolean;
  /** They give a reason, or point at what somebody did. */
  readonly hasReason: boolean;
  readonly question: Question<Role> | null;
  readonly gesture: 'hello' | 'thanks' | 'skip' | 'agree' | 'disagree' | null;
  /** Whom it is spoken to, if one can tell. */
  readonly to: Seat | null;
  /** The others who are mentioned, by name or by pronoun, in order. */
  readonly named: readonly Seat[];
}

/** What came before a line. */
export interface Background<Role> {
  /** The last few lines, oldest first. */
  readonly earlier: readonly Heard<Role>[];
  /** Whom `he` means while nobody has been named, such as a player on trial. */
  readonly spotlight: Seat | null;
}

type Draft<Role> = { -readonly [Key in keyof Heard<Role>]: Heard<Role>[Key] };
type Kind = Word<unknown>['kind'];

const GESTURES = ['skip', 'disagree', 'agree', 'thanks', 'hello'] as const;
const SHORT_REPLY = 4;

export function readLine<Role extends string>(
  said: Said,
  dictionary: Dictionary<Role>,
  background: Background<Role>,
): Heard<Role> {
  // A spread would give each line a shape of its own in V8, and slow down all that reads them.
  const { from, text, phase, isBot, isQuote } = said;
  const line: Draft<Role> = {
    from,
    text,
    phase,
    isBot,
    isQuote,
    stances: [],
    claim: null,
    isFinding: false,
    isPlea: false,
    hasReason: false,
    question: null,
    gesture: null,
    to: null,
    named: [],
  };
  const sentences = dictionary.sentencesOf(said.text);
  for (const sentence of sentences) readSentence(line, sentence, background);

  const words = sentences.flatMap((sentence) => sentence.words);
  if (line.stances.length === 0 && !line.question && !line.isBot)
    readReaction(line, words, background);
  if (!line.isBot) readRetraction(line, words, background);
  if (line.question) line.to ??= askedOf(line, words, background);
  line.isFinding &&= line.stances.length > 0;
  return line;
}

function has(words: readonly Word<unknown>[], ...kinds: readonly Kind[]): boolean {
  return words.some(({ kind }) => kinds.includes(kind));
}

function lastByOthers<Role>(line: Heard<Role>, { earlier }: Background<Role>): Heard<Role> | null {
  return earlier.findLast(({ from }) => from !== line.from) ?? null;
}

function pronounsFor<Role>(line: Heard<Role>, background: Background<Role>): Pronouns {
  const { earlier, spotlight } = background;
  const me = line.from;
  const recent = earlier.filter(({ phase }) => spotlight === null || phase === line.phase);
  const named = [...recent, line].flatMap((each) => each.named).findLast((seat) => seat !== me);
  const partner = earlier.slice(-SHORT_REPLY).findLast((each) => each.named.includes(me));
  const speaker = lastByOthers(line, background)?.from ?? null;
  return {
    me,
    you: line.to ?? partner?.from ?? speaker,
    them: named ?? spotlight ?? speaker,
    it: line.to,
  };
}

function readSentence<Role>(
  line: Draft<Role>,
  sentence: Sentence<Role>,
  background: Background<Role>,
): void {
  const { to, rest } = splitAddress(sentence.words);
  if (to !== null && to !== line.from) [line.to, line.named] = [to, [...line.named, to]];
  const pronouns = pronounsFor(line, background);
  const isToAll = has(rest, 'we') && to === null;
  if (has(rest, 'you') && !isToAll) line.to ??= pronouns.you;

  if (isQuestion({ ...sentence, words: rest })) {
    line.question = questionIn(rest, pronouns);
    // `why is bob lying` takes it for granted that he is.
    const isLoaded = line.question.kind === 'why' && has(rest, 'guilty') && !has(rest, 'think');
    if (isLoaded) take(line, new Clauses(rest, pronouns).judgements());
  } else {
    take(line, new Clauses(rest, pronouns).judgements());
    readClaim(line, rest, lastByOthers(line, background)?.to === line.from);
  }

  line.hasReason ||= has(rest, 'because', 'hearsay');
  line.gesture ??= GESTURES.find((gesture) => has(sentence.words, gesture)) ?? null;
  const names = rest.flatMap((word) => (word.kind === 'name' ? [word.seat] : []));
  const isOfThem = names.length === 0 && has(rest, 'them') && pronouns.them !== null;
  const mentioned = isOfThem ? [pronouns.them] : names;
  line.named = [...line.named, ...mentioned.filter((seat) => seat !== line.from)];
}

/** The last word on a player stands. */
function withStances<Role>(line: Draft<Role>, stances: readonly Stance[]): void {
  const all = [...line.stances, ...stances].filter(({ target }) => target !== line.from);
  line.stances = [...new Map(all.map((stance) => [stance.target, stance])).values()];
}

function take<Role>(line: Draft<Role>, judgements: readonly Judgement<Role>[]): void {
  for (const { seat, isGuilty, role } of judgements) {
    if (seat !== line.from)
      withStances(line, [{ target: seat, kind: isGuilty ? 'accuse' : 'defend' }]);
    else if (role !== undefined) line.claim = role;
    else line.isPlea ||= !isGuilty;
  }
}

/** `cop here`, `as the nurse, …` and `checked bob` have no `I am`. */
function readClaim<Role>(line: Draft<Role>, words: readonly Word<Role>[], wasAsked: boolean): void {
  const [first, second] = words;
  const isSignature = first?.kind === 'role' && !first.isGuilty && second?.kind === 'filler';
  const isWholeAnswer = words.every((word) => word.kind === 'filler' || word.kind === 'role');
  const role = words.find((word) => word.kind === 'role');
  if (isWholeAnswer && role && !role.isGuilty && wasAsked) line.claim ??= role.role;
  if (isSignature && !has(words.slice(2, 3), 'helper', 'result', 'who')) line.claim ??= first.role;

  const check = words.findIndex(({ kind }) => kind === 'check');
  if (
    check !== -1 &&
    !has(words.slice(Math.max(0, check - 1), check), 'name', 'you', 'them', 'role', 'not')
  ) {
    line.isFinding = true;
  }
}

/** `same`, `dee is right` and `nah` are about what was said before. A bare name answers `who?`. */
function readReaction<Role>(
  line: Draft<Role>,
  words: readonly Word<Role>[],
  background: Background<Role>,
): void {
  const last = lastByOthers(line, background);
  const meant = words.filter(({ kind }) => kind !== 'filler' && kind !== 'comma');
  const [only] = meant;
  const isOnlyNames = meant.every(({ kind }) =>
    ['name', 'and', 'sure', 'yes', 'but'].includes(kind),
  );
  const isPointing = last?.question?.kind === 'who' || has(meant, 'and', 'sure');
  if (isOnlyNames && isPointing) {
    line.to = last?.question ? last.from : null;
    return withStances(
      line,
      line.named.map((target) => ({ target, kind: 'accuse' })),
    );
  }
  if (meant.length === 1 && only?.kind === 'yes') line.gesture = 'agree';
  if (meant.length === 1 && only?.kind === 'no') line.gesture = 'disagree';
  if (line.gesture === 'agree' && has(words, 'not')) line.gesture = 'disagree';
  if (line.gesture !== 'agree' && line.gesture !== 'disagree') return;

  const [whom] = line.named;
  const source =
    whom === undefined
      ? last
      : background.earlier.findLast(({ from, stances }) => from === whom && stances.length > 0);
  if (!source || source.question || meant.length > SHORT_REPLY + 1) return;
  line.to ??= source.from;
  const accused = source.stances.filter(({ kind }) => kind === 'accuse');
  const denied = accused.map(({ target }): Stance => ({ target, kind: 'defend' }));
  withStances(line, line.gesture === 'agree' ? source.stances : denied);
}

/** `nvm`, `no wait not him`, `actually its cy`: the speaker's last accusation falls. */
function readRetraction<Role>(
  line: Draft<Role>,
  words: readonly Word<Role>[],
  { earlier }: Background<Role>,
): void {
  const isOutright = has(words, 'retract');
  if (!isOutright && !(has(words, 'wait') && has(words, 'no', 'not'))) return;
  const before = earlier.findLast(({ from, stances }) => from === line.from && stances.length > 0);
  const accused = before?.stances.filter(({ kind }) => kind === 'accuse') ?? [];
  const isByName = has(words, 'name');

  // Here `him` is whom the speaker accused, whoever has been named since.
  if (!isByName && accused.length > 0 && !line.stances.some(({ kind }) => kind === 'accuse')) {
    line.stances = [];
    line.named = accused.map(({ target }) => target);
  }
  const isKept = (seat: Seat): boolean =>
    line.stances.some(({ target, kind }) => target === seat && kind === 'accuse');
  const isOfNamed = isOutright && isByName && line.stances.length === 0;
  const dropped = isOfNamed ? line.named : accused.map(({ target }) => target);
  const isOfAnother = line.stances.some(
    ({ target, kind }) => kind === 'defend' && !dropped.includes(target),
  );
  if (isOfAnother || line.question) return;
  withStances(
    line,
    dropped.filter((seat) => !isKept(seat)).map((target) => ({ target, kind: 'retract' })),
  );
}

/** `why me` is for whoever accused the speaker, and a bare `why` for whoever spoke last. */
function askedOf<Role>(
  line: Heard<Role>,
  words: readonly Word<Role>[],
  background: Background<Role>,
): Seat | null {
  const { question } = line;
  if (question?.kind !== 'why' || has(words, 'we')) return null;
  if (question.about === null) return pronounsFor(line, background).you;

  const accuser = background.earlier.findLast(
    ({ from, stances }) =>
      from !== line.from &&
      stances.some(({ target, kind }) => target === question.about && kind === 'accuse'),
  );
  return accuser?.from ?? null;
}
