import type { Node } from 'jsonc-parser';
import { withRight } from './choice-marks.ts';
import { layoutOf } from './fields.ts';
import { propertiesOf, type JsonDocument } from './json-syntax.ts';
import { folded } from './plain-text.ts';
import type { RawItem } from './reading.ts';

interface Choice {
  readonly text: string;
  /** What an answer may call it by. */
  readonly id?: string;
  readonly isRight: boolean;
}

/** The keys of a choice such as `{"id": "b", "text": "Leveret", "isCorrect": true}`. */
const TEXT = [
  /^(answer|option|choice)?text$/,
  /^(answer|option|choice|content|title)$/,
  /^(value|name)$/,
  /^label$/,
];
const ID = [/^(answer|option|choice)?id$/, /^(key|letter|label)$/];
const LABEL = /^(answer|option|choice)?[a-h\d]$/;
const IS_RIGHT = [/^(is)?(correct|right)(answer)?$/];

export function isChoicesKey(key: string): boolean {
  const { choices } = layoutOf([key, 'answer']);
  return choices.length > 0 && folded(key).endsWith('s');
}

/** Reads a list of objects, `{"A": "Kit", "B": "Leveret"}` or `{"Kit": false, "Leveret": true}`. */
export function choicesIn(node: Node, json: JsonDocument): Choice[] {
  if (node.type === 'array') return (node.children ?? []).map((item) => choiceOf(item, json));

  const properties = propertiesOf(node);
  if (properties.every(({ key }) => LABEL.test(folded(key)))) {
    return properties.map(({ key, value }) => ({ ...choiceOf(value, json), id: key }));
  }
  const areFlags =
    properties.length > 2 && properties.every(({ value }) => value.type === 'boolean');
  return areFlags
    ? properties.map(({ key, value }) => ({ text: key, isRight: value.value === true }))
    : [];
}

function choiceOf(node: Node, json: JsonDocument): Choice {
  const properties = propertiesOf(node);
  const valueOf = (names: readonly RegExp[]): string | undefined => {
    const [first] = names.flatMap((name) => properties.filter(({ key }) => name.test(folded(key))));
    return first && json.textOf(first.value);
  };
  return {
    text: json.textOf(node) ?? valueOf(TEXT) ?? '',
    id: valueOf(ID),
    isRight: /^(?:true|1|yes)$/i.test(valueOf(IS_RIGHT) ?? ''),
  };
}

/** The right choices are those whose id the answer gives, or with no answer those that say so. */
export function withChoices(item: RawItem, choices: readonly Choice[]): RawItem {
  const texts = choices.map(({ text }) => text);
  const ids = item.answer.toLowerCase().split(',');
  const right = choices.map(({ id = '', isRight }) =>
    item.answer === '' ? isRight : ids.includes(id.toLowerCase()),
  );

  const mayBeWrittenOut = texts.includes(item.answer) && item.answer !== '' && !item.isPosition;
  if (right.includes(true) && !mayBeWrittenOut)
    return withRight(item, texts, (at) => right[at] === true);
  return { ...item, choices: texts, countsFromOne: choices[0]?.id === '1' };
}
