import { listed } from '@parlor/core/text';
import type { Node } from 'jsonc-parser';
import { rawItemOf, isComplete, layoutOf, requireClear, type Field } from './fields.ts';
import { choicesIn, isChoicesKey, withChoices } from './json-choices.ts';
import { parseJson, propertiesOf, type JsonDocument, type Property } from './json-syntax.ts';
import { languageOf } from './languages.ts';
import { plainText } from './plain-text.ts';
import { flawed, Unreadable, type RawItem } from './reading.ts';
import { asksSomething, headerOf, isFilled, readTable, type Row } from './table.ts';

/** Finds the questions in a JSON text, however deeply they are wrapped. */
export function readJson(text: string): RawItem[] {
  const json = parseJson(text);
  const items = itemsIn(json.root, json);
  if (items.length === 0 && !isEmptyPack(json.root)) throw noQuestions(json);
  return items;
}

function itemsIn(node: Node, json: JsonDocument): RawItem[] {
  if (node.type === 'array') return itemsInArray(node.children ?? [], json);
  return node.type === 'object' ? itemsInObject(node, json) : [];
}

function itemsInArray(elements: readonly Node[], json: JsonDocument): RawItem[] {
  const table = elements.every(isRow)
    ? tableOf(elements.map((element) => rowOf(element, json)))
    : [];
  if (table.length > 0) return table;

  const read = elements.map((element) => ({ element, items: itemsIn(element, json) }));
  if (read.every(({ items }) => items.length === 0)) return [];

  return read.flatMap(({ element, items }) =>
    items.length > 0 ? items : [flawed(json.placeOf(element), '', 'no question')],
  );
}

function itemsInObject(node: Node, json: JsonDocument): RawItem[] {
  const properties = propertiesOf(node);
  const question = properties.find(
    ({ key, value }) => value.type === 'object' && layoutOf([key]).question.length > 0,
  );
  const languages = question ? propertiesOf(question.value).map(({ key }) => key) : [];
  if (languages.length === 0 || !languages.every(languageOf))
    return itemsOf(node, properties, json);

  return languages.flatMap((language) => {
    const translated = properties.map(({ key, value }) => ({
      key,
      value: translation(value, language),
    }));
    return inLanguage(itemsOf(node, translated, json), language);
  });
}

function translation(node: Node, language: string): Node {
  if (node.type === 'array')
    return { ...node, children: node.children?.map((element) => translation(element, language)) };
  return propertiesOf(node).find(({ key }) => key === language)?.value ?? node;
}

function inLanguage(items: readonly RawItem[], label: string): RawItem[] {
  const language = languageOf(label);
  return items.map((item) => ({ ...item, language: item.language ?? language }));
}

function itemsOf(node: Node, properties: readonly Property[], json: JsonDocument): RawItem[] {
  const fields = properties.flatMap(({ key, value }) => {
    const field = fieldOf(value, json);
    return field === undefined ? [] : [{ key, field }];
  });
  const layout = layoutOf(fields.map(({ key }) => key));

  if (!isComplete(layout)) {
    const inner = itemsBelow(properties, json);
    const [label] = layout.language.map((index) => String(fields[index]?.field));
    if (inner.some(({ answer, choices }) => answer !== '' || choices.length > 0)) {
      return label === undefined ? inner : inLanguage(inner, label);
    }
    if (layout.question.length === 0) return tableOf(pairsOf(properties, json), inner);
  }

  const place = json.placeOf(node);
  requireClear(layout, place, (index) => `"${plainText(fields[index]?.key ?? '')}"`);
  const values = fields.map(({ field }) => field);
  const item = rawItemOf(place, layout, values);
  const nested = properties.find(
    ({ key, value }) => value.children && !isRow(value) && isChoicesKey(key),
  );
  return [nested ? withChoices(item, choicesIn(nested.value, json)) : item];
}

function itemsBelow(properties: readonly Property[], json: JsonDocument): RawItem[] {
  const groups = properties
    .filter(
      ({ key, value }) =>
        !isChoicesKey(key) || !choicesIn(value, json).some(({ isRight }) => isRight),
    )
    .map(({ key, value }) => ({ key, items: itemsIn(value, json) }))
    .filter(({ items }) => items.length > 0);
  const isByLanguage = groups.every(({ key }) => languageOf(key));
  return groups.flatMap(({ key, items }) => (isByLanguage ? inLanguage(items, key) : items));
}

/** Reads rows as a table, unless nothing suggests that they are questions. */
function tableOf(all: readonly Row[], otherwise: RawItem[] = []): RawItem[] {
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

/** The elements of a bare list, or of the longest list in a wrapper. */
function listOf(root: Node): readonly Node[] | undefined {
  const nodes = [root, ...propertiesOf(root).map(({ value }) => value)];
  const lists = nodes.filter(({ type }) => type === 'array').map(({ children = [] }) => children);
  return lists.sort((left, right) => right.length - left.length)[0];
}

function isEmptyPack(root: Node): boolean {
  return listOf(root)?.length === 0;
}

function noQuestions({ root, placeOf }: JsonDocument): Unreadable {
  const example = listOf(root)?.[0] ?? root;
  const keys = propertiesOf(example)
    .slice(0, 12)
    .map(({ key }) => `"${plainText(key.slice(0, 60))}"`);
  return new Unreadable(
    `${placeOf(example)}: found no questions. Give each the keys "question" and "answer".`,
    keys.length > 0 ? `The keys there are ${listed(keys)}.` : '',
  );
}
