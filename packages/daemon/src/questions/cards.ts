import type { QuestionCard } from '@parlor/core';
import { isSameAnswer, lengthOf, sameAsAny } from '@parlor/core/text';
import { folded, plainText } from './plain-text.ts';
import type { RawItem } from './reading.ts';

export const MAX_QUESTION_LENGTH = 500;
/** As long as a lie may be: a longer choice could only be the truth. */
const MAX_ANSWER_LENGTH = 80;

const GAP = /<blank>|\[blank\]|_{3,}/gi;
const TRUE_OR_FALSE = /^true (?:or|\/) false\b/i;
const YES_OR_NO = /^(?:is|are|was|were|do|does|did|can|could|has|have|had|will|would)\b/i;
const NEEDS_CHOICES = [
  /\b(?:which|who|what)(?: [\w-]+){0,2} (?:of|among|from) (?:these|the (?:following|below|above))\b/i,
  /(?:^|, |\b(?:out|all|each|none) )(?:of|among|from) the following\b(?! (?:year|day|week|month))/i,
  /(?:^|, |\bout )(?:of|among) these\b|\b(?:one|all) of these\b.*\b(?:not|except|which)\b/i,
  /\b(?:the following|these) (?:\w+ )?(?:is|are|was|were) (?:not|true|false|(?:in)?correct)\b/i,
  /\b(?:odd one out|listed (?:below|here)|(?:options?|choices?|list) below|all that apply)\b/i,
  /\b(?:does(?: not|n['’]t) belong|except(?: for)?(?: which(?: one)?| <BLANK>)?)\W*$/i,
  /\bwhich (?:one )?(?:(?:is|was)(?: not|n['’]t)|is (?:true|false|(?:in)?correct)\W*$|statement\b)/i,
  /\b(?:[Ww]h(?:ich|o|at)\b.* NOT(?! gate)|EXCEPT)\b/,
  /(?:^|\s)\(?a\) .+ \(?b\) |[?:] a\. .+ b\. /i,
  /\b(?:l[ae]quel(?:le)? de ces|parmi (?:ces|les suivant)|welche[rs]? (?:der folgenden|dieser))/i,
  /\b(?:cuál de (?:est[ao]s|l[ao]s siguientes)|qual d[ao]s seguintes|quale d\w+ seguenti|welke van (?:deze|de volgende))\b/i,
];
const ALL_OR_NONE =
  /^(?:(?:all|none|both|neither|any) (?:of (?:these|them)|(?:of )?(?:the )?(?:above|below))\b|(?:both|neither) [a-d] (?:and|&|nor) [a-d]$)/i;
const NEEDS_MEDIA = /<img\s[^<>]*src=|\[sound:/i;
const CELL_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0|SPILL|ERROR)!|#{3,})$/;

export function cardOf(item: RawItem): QuestionCard {
  const realAnswer = plainText(item.answer);
  const alternateSpellings = distinct(item.spellings, [realAnswer]);
  const decoys = distinct(item.decoys, []);
  const isTruth = sameAsAny(decoys.length > 0 ? [realAnswer, ...alternateSpellings] : []);
  const category = plainText(item.category);
  return {
    questionText: plainText(item.question).replace(GAP, '<BLANK>'),
    realAnswer,
    alternateSpellings,
    decoys: decoys.filter((decoy) => !isTruth(decoy)),
    ...(category === '' ? {} : { category }),
  };
}

/** The usable texts that are no copy of an earlier one, or of any that are taken. */
function distinct(raw: readonly string[], taken: readonly string[]): string[] {
  const seen = new Map(taken.map((text) => [folded(text), text]));
  return raw.map(plainText).filter((text) => {
    if (text === '' || isLonger(text, MAX_ANSWER_LENGTH)) return false;

    const lookAlike = seen.get(folded(text));
    if (lookAlike !== undefined && isSameAnswer(lookAlike, text)) return false;

    seen.set(folded(text), text);
    return !ALL_OR_NONE.test(text) && !CELL_ERROR.test(text);
  });
}

/** Why nobody could bluff on this card, if so. */
export function flawOf({ questionText, realAnswer }: QuestionCard): string | undefined {
  if (questionText === '') return 'no question';
  if (realAnswer === '') return 'no answer';
  if (CELL_ERROR.test(realAnswer)) return 'the answer is a spreadsheet error';
  if (isLonger(questionText, MAX_QUESTION_LENGTH)) {
    return `the question is over ${MAX_QUESTION_LENGTH} characters`;
  }
  if (isLonger(realAnswer, MAX_ANSWER_LENGTH)) {
    return `the answer is over ${MAX_ANSWER_LENGTH} characters`;
  }

  const answer = folded(realAnswer);
  if (['true', 'false'].includes(answer) || TRUE_OR_FALSE.test(questionText)) {
    return 'true/false leaves no room for a lie';
  }
  if (['yes', 'no'].includes(answer) && YES_OR_NO.test(questionText)) {
    return 'yes/no leaves no room for a lie';
  }
  if (NEEDS_CHOICES.some((sign) => sign.test(questionText)) || ALL_OR_NONE.test(realAnswer)) {
    return '"which of these" needs its choices on show';
  }
  return NEEDS_MEDIA.test(questionText) ? 'it needs a picture or a sound' : undefined;
}

function isLonger(text: string, limit: number): boolean {
  return text.length > limit && lengthOf(text.slice(0, 2 * limit + 2)) > limit;
}

/** Equal for two copies of a question. Signs within it count: `6 - 2` is not `6 / 2`. */
export function identityOf({ questionText }: QuestionCard): string {
  return questionText.toLowerCase().replace(/[\s'"‘’“”]|[?.!]$/g, '');
}
