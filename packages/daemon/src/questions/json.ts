import { listed } from '@parlor/core/text';
import type { Node } from 'jsonc-parser';
import { draftOf, isComplete, layoutOf, requireClear, type Field } from './fields.ts';
import { choicesIn, isChoicesKey, withChoices } from './json-choices.ts';
import { parseJson, propertiesOf, type JsonDocument, type Property } from './json-syntax.ts';
import { languageOf } from './languages.ts';
import { plainText } from './plain-text.ts';
import { flawed, Unreadable, type Draft } from './reading.ts';
import { asksSomething, headerOf, isFilled, readTable, type Row } from './table.ts';

/** Finds the questions in a JSON text, however deeply they are wrapped. */
export function readJson(text: string): Draft[] {
  const json = parseJson(text);
  const drafts = draftsIn(json.root, json);
  if (drafts.length === 0 && !isEmptyPack(json.root)) throw noQuestions(json);
  return drafts;
}

function draftsIn(node: Node, json: JsonDocument): Draft[] {
  if (node.type === 'array') return draftsInArray(node.children ?? [], json);
  return node.type === 'object' ? draftsInObject(node, json) : [];
}

function draftsInArray(items: readonly Node[], json: JsonDocument): Draft[] {
  const table = items.every(isRow) ? tableOf(items.map((item) => rowOf(item, json))) : [];
  if (table.length > 0) return table;

  const read = items.map((item) => ({ item, drafts: draftsIn(item, json) }));
  if (read.every(({ drafts }) => drafts.length === 0)) return [];

  return read.flatMap(({ item, drafts }) =>
    drafts.length > 0 ? drafts : [flawed(json.placeOf(item), '', 'no question')],
  );
}

function draftsInObject(node: Node, json: JsonDocument): Draft[] {
  const properties = propertiesOf(node);
  const question = properties.find(
    ({ key, value }) => value.type === 'object' && layoutOf([key]).question.length > 0,
  );
  const languages = question ? propertiesOf(question.value).map(({ key }) => key) : [];
  if (languages.length === 0 || !languages.every(languageOf))
    return draftsOf(node, properties, json);

  return languages.flatMap((language) => {
    const translated = properties.map(({ key, value }) => ({
      key,
      value: translation(value, language),
    }));
    return inLanguage(draftsOf(node, translated, json), language);
  });
}

function translation(node: Node, language: string): Node {
  if (node.type === 'array')
    return { ...node, children: node.children?.map((item) => translation(item, language)) };
  return propertiesOf(node).find(({ key }) => key === language)?.value ?? node;
}

function inLanguage(drafts: readonly Draft[], label: string): Draft[] {
  const language = languageOf(label);
  return drafts.map((draft) => ({ ...draft, language: draft.language ?? language }));
}

function draftsOf(node: Node, properties: readonly Property[], json: JsonDocument): Draft[] {
  const fields = properties.flatMap(({ key, value }) => {
    const field = fieldOf(value, json);
    return field === undefined ? [] : [{ key, field }];
  });
  const layout = layoutOf(fields.map(({ key }) => key));

  if (!isComplete(layout)) {
    const inner = draftsBelow(properties, json);
    const [label] = layout.language.map((index) => String(fields[index]?.field));
    if (inner.some(({ answer, choices }) => answer !== '' || choices.length > 0)) {
      return label === undefined ? inner : inLanguage(inner, label);
    }
    if (layout.question.length === 0) return tableOf(pairsOf(properties, json), inner);
  }

  const place = json.placeOf(node);
  requireClear(layout, place, (index) => `"${plainText(fields[index]?.key ?? '')}"`);
  const values = fields.map(({ field }) => field);
  const draft = draftOf(place, layout, values);
  const nested = properties.find(
    ({ key, value }) => value.children && !isRow(value) && isChoicesKey(key),
  );
  return [nested ? withChoices(draft, choicesIn(nested.value, json)) : draft];
}

function draftsBelow(properties: readonly Property[], json: JsonDocument): Draft[] {
  const groups = properties
    .filter(
      ({ key, value }) =>
        !isChoicesKey(key) || !choicesIn(value, json).some(({ isRight }) => isRight),
    )
    .map(({ key, value }) => ({ key, drafts: draftsIn(value, json) }))
    .filter(({ drafts }) => drafts.length > 0);
  const isByLanguage = groups.every(({ key }) => languageOf(key));
  return groups.flatMap(({ key, drafts }) => (isByLanguage ? inLanguage(drafts, key) : drafts));
}

/** Reads rows as a table, unless nothing suggests that they are questions. */
function tableOf(all: readonly Row[], otherwise: Draft[] = []): Draft[] {
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  return headerOf(rows) || rows.some(asksSomething) ? readTable(rows) : otherwise;
}

/** The rows of an object that maps each question to its answer. */
function pairsOf(properties: readonly Property[], json: JsonDocument): Row[] {
  if (!asksSomething({ place: '', cells: properties.map(({ key }) => key) })) return [];

  return properties.map(({ key, value }) => ({
    place: json.placeOf(value),
    cells: [key, json.textOf(value) ?? ''],
  }));
}

function isRow(node: Node): boolean {
  return node.type === 'array' && (node.children ?? []).every(({ children }) => !children);
}

function rowOf(node: Node, json: JsonDocument): Row {
  const cells = (node.children ?? []).map((cell) => json.textOf(cell) ?? '');
  return { place: json.placeOf(node), cells };
}

/** A text, a list of texts, or a text wrapped as `{"text": …}`. */
function fieldOf(node: Node, json: JsonDocument): Field | undefined {
  if (isRow(node)) return rowOf(node, json).cells;

  const [only, ...others] = propertiesOf(node);
  return json.textOf(only?.key === 'text' && others.length === 0 ? only.value : node);
}

/** The items of a bare list, or of the longest list in a wrapper. */
function itemsOf(root: Node): readonly Node[] | undefined {
  const nodes = [root, ...propertiesOf(root).map(({ value }) => value)];
  const lists = nodes.filter(({ type }) => type === 'array').map(({ children = [] }) => children);
  return lists.sort((left, right) => right.length - left.length)[0];
}

function isEmptyPack(root: Node): boolean {
  return itemsOf(root)?.length === 0;
}

function noQuestions({ root, placeOf }: JsonDocument): Unreadable {
  const example = itemsOf(root)?.[0] ?? root;
  const keys = propertiesOf(example)
    .slice(0, 12)
    .map(({ key }) => `"${plainText(key.slice(0, 60))}"`);
  return new Unreadable(
    `${placeOf(example)}: found no questions. Give each the keys "question" and "answer".`,
    keys.length > 0 ? `The keys there are ${listed(keys)}.` : '',
  );
}
