import { listed } from '@parlor/core/text';
import { marksSome, withRight } from './choice-marks.ts';
import { languageOf } from './languages.ts';
import { folded } from './plain-text.ts';
import { Unreadable, type RawItem } from './reading.ts';

type Role =
  | 'question'
  | 'answer'
  | 'spellings'
  | 'decoys'
  | 'choices'
  | 'category'
  | 'language'
  | 'type'
  | 'verdict';

const POSITION =
  /^((correct|right)(answer|option|choice)?|answer|solution)(index(es)?|indices|idx|ids?|pos(ition)?|letter|number|num|no)$/;

/** The folded names of a column or key. Where a role has several patterns, an earlier one wins. */
const NAMES: Readonly<Record<Role, readonly RegExp[]>> = {
  question: [
    /^questiontext$/,
    /^((trivia|quiz)?questions?|fragen?|preguntas?|perguntas?|domanda|vraag)$/,
    /^(prompt|clue|q)$/,
    /^(text|front)$/,
  ],
  answer: [
    /^((real|correct|right|true)answers?|truth|richtigeantwort|bonnereponse|respuestacorrecta)$/,
    /^(answer(text)?|antwort|reponse|respuesta|resposta|risposta|antwoord)$/,
    /^((correct|right)(option|choice|response)?s?|answerkey|solution|ans)$/,
    POSITION,
    /^(answers|response|back|a)$/,
  ],
  spellings: [/^((alt|alternate|alternative|accepted|other)(spelling|answer)s?|spellings?)\d*$/],
  decoys: [/^(decoys?|suggestions?|distractors?|lies?|(wrong|incorrect|fake)(answers?)?)\d*$/],
  choices: [
    /^((answer|possible|multiple)?(option|choice|answer)s|opts|alternatives|propositions|[a-h1-6]|((answer)?(option|opt|choice)|answer|ans|antwort|reponse|respuesta|opcion)[a-h\d])$/,
  ],
  category: [/^(category|topic|subject|theme|kategorie|categorie|categoria)$/],
  language: [/^(lang|language|locale)$/],
  verdict: [/^(is)?correct$/],
  type: [/^(question)?type$/],
};

/** For each role, the positions of the columns or keys that play it. */
export type Layout = Readonly<Record<Role, readonly number[]>> &
  Pick<RawItem, 'isPosition' | 'countsFromOne'>;

/** A cell, or a JSON value: one text or a list of them. */
export type Field = string | readonly string[];

export function layoutOf(names: readonly string[]): Layout {
  const keys = names.map(keyOf);
  const find = (role: Role): number[] => {
    const ranks = NAMES[role].map((name) => positionsOf(name, keys));
    return ranks.find((positions) => positions.length > 0) ?? [];
  };

  // `A` is the answer beside `Q`, and a choice beside `B`.
  const answer = find('answer').filter((index) => keys[index] !== 'a' || !keys.includes('b'));
  const choices = find('choices').filter((index) => !answer.includes(index));
  return {
    question: find('question'),
    answer,
    spellings: find('spellings'),
    decoys: find('decoys'),
    choices: inOrder(choices, keys),
    category: find('category'),
    language: find('language'),
    type: find('type'),
    verdict: find('verdict').filter((index) => !answer.includes(index)),
    isPosition: answer.some((index) => POSITION.test(keys[index] ?? '')),
    countsFromOne: isTemplate(keys, names),
  };
}

/** `Option 2` is the second choice, wherever its column stands. */
function inOrder(choices: readonly number[], keys: readonly string[]): number[] {
  const labelOf = (index: number): string => keys[index]?.at(-1) ?? '';
  return choices.toSorted((left, right) => labelOf(left).localeCompare(labelOf(right)));
}

/** The templates of Kahoot and Blooket, and of Quizizz, which is also called Wayground. */
function isTemplate(keys: readonly string[], names: readonly string[]): boolean {
  const has = (name: RegExp): boolean => keys.some((key) => name.test(key));
  if (!has(/^correctanswers?$/)) return false;
  if (has(/^answer1$/) && names.some((name) => /answer\(s\)/i.test(name))) return true;
  return (
    (has(/^answer1$/) && has(/^timelimit/)) ||
    (has(/^option1$/) && has(/^(timeinseconds|questiontype)$/))
  );
}

/** Templates add hints to their names: `Answer (required)`, `Question - max 120 characters`. */
function keyOf(name: string): string {
  if (name.length > 100) return '';

  const bare = name
    .normalize('NFKC')
    .replace(/(\(|\s[-–]\s|[\s_]?(max[\s_]?\d|choose[\s_]?at)).*/is, '');
  // `Question #` numbers the rows, while `Option #1` is a choice.
  return /#(?!\d)/.test(bare) ? '' : folded(bare);
}

function positionsOf(name: RegExp, keys: readonly string[]): number[] {
  return keys.flatMap((key, index) => (name.test(key) ? [index] : []));
}

export function isComplete(layout: Layout): boolean {
  return layout.question.length > 0 && layout.answer.length > 0;
}

/** Refuses a layout in which two columns or keys could be the question, or the answer. */
export function requireClear(layout: Layout, place: string, label: (at: number) => string): void {
  for (const role of ['question', 'answer'] as const) {
    if (layout[role].length < 2) continue;

    const rivals = listed(layout[role].slice(0, 8).map(label));
    throw new Unreadable(`${place}: ${rivals} could each be the ${role}. Keep one of them.`);
  }
}

export function rawItemOf(place: string, layout: Layout, fields: readonly Field[]): RawItem {
  const all = (role: Role): string[] => layout[role].flatMap((index) => fields[index] ?? '');
  const list = (role: Role): string[] => {
    const [only, ...others] = layout[role].map((index) => fields[index]);
    return typeof only === 'string' && others.length === 0 ? splitList(only) : all(role);
  };

  const item = {
    place,
    question: all('question')[0] ?? '',
    answer: '',
    spellings: list('spellings'),
    decoys: list('decoys'),
    choices: list('choices'),
    category: all('category')[0] ?? '',
    language: languageOf(all('language')[0] ?? ''),
    isPosition: layout.isPosition,
    countsFromOne: layout.countsFromOne,
  };
  return answered(item, all('answer'), folded(all('type')[0] ?? ''));
}

/** Several answers are spellings of one, unless they are choices or tell which choices are right. */
function answered(item: RawItem, answers: readonly string[], type: string): RawItem {
  if (marksSome(answers)) return { ...item, choices: answers };

  // In Quizizz, the options of a question that is answered by typing are its accepted answers.
  const isTyped = type.startsWith('fillin') && !answers.some(Boolean);
  if (isTyped) return withAnswers({ ...item, choices: [] }, item.choices);

  const areFlags =
    answers.length > 1 &&
    answers.length === item.choices.length &&
    answers.every((each) => /^(?:true|false)$/i.test(each));
  if (areFlags) return withRight(item, item.choices, (at) => /^true$/i.test(answers[at] ?? ''));

  const arePositions = item.choices.length > 1 && answers.every((each) => /^[a-h\d]$/i.test(each));
  return withAnswers(item, arePositions ? [answers.join()] : answers);
}

function withAnswers(item: RawItem, [answer = '', ...others]: readonly string[]): RawItem {
  return { ...item, answer, spellings: [...others, ...item.spellings] };
}

/** Commas part a list only when nothing else does, and never inside `1,000`. */
function splitList(text: string): string[] {
  if (/^a\) [^|;,\n]+$/i.test(text)) return text.split(/ (?=[b-h]\) )/i);
  return text.split(/[|;\n]/.test(text) ? /[|;\n]/ : /,(?!\d{3}\b)/);
}
