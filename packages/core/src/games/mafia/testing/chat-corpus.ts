import { listener } from '../../../talk/index.ts';
import { LEXICON, type Line } from '../bots/hearing.ts';

export const CORPUS_NAMES = ['ann', 'bob', 'cy', 'dee', 'marguerite', 'Sprocket', 'Gizmo'];

const MARKS = { accuse: '-', defend: '+', retract: '~' };

export interface Marked {
  readonly text: string;
  readonly expected: readonly string[];
  readonly found: readonly string[];
}

/**
 * `-bob` accuses bob, `+bob` defends him and `~bob` retracts; `=nurse` claims a role, and `?why` asks.
 * A question of no known kind is no reading.
 */
export function labelsOf({ stances, claim, isFinding, question }: Line): string[] {
  const role = isFinding ? 'detective' : claim;
  return [
    ...stances.map(({ kind, target }) => `${MARKS[kind]}${CORPUS_NAMES[target]}`),
    ...(role ? [`=${role}`] : []),
    ...(question && question.kind !== 'other' ? [`?${question.kind}`] : []),
  ].sort();
}

/** Reads each conversation of a corpus file. */
export function readCorpus(file: string): Marked[] {
  return file.split('\n\n').flatMap((conversation) => {
    const rows = [...conversation.matchAll(/^(\w+): (.*) =>(.*)$/gm)];
    const said = rows.map(([, name = '', text = '']) => {
      return { from: CORPUS_NAMES.indexOf(name), text, phase: '', isBot: false, isQuote: false };
    });
    return listener(LEXICON)(said, { names: CORPUS_NAMES }).map((line, index) => {
      const labels = rows[index]?.[3]?.split(' ') ?? [];
      const expected = labels.filter((label) => label !== '' && label !== '?other').sort();
      return { text: line.text, expected, found: labelsOf(line) };
    });
  });
}

/** Counted by label. */
export function accuracyOf(
  lines: readonly Marked[],
): Record<'labels' | 'precision' | 'recall', number> {
  const right = lines.flatMap(({ expected, found }) =>
    found.filter((each) => expected.includes(each)),
  );
  const labels = lines.flatMap(({ expected }) => expected).length;
  const precision = right.length / lines.flatMap(({ found }) => found).length;
  return { labels, precision, recall: right.length / labels };
}
