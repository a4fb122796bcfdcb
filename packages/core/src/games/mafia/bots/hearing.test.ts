import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { quickRng } from '../../../random/index.ts';
import { listener, PHRASES, Speaker } from '../../../talk/index.ts';
import { accuracyOf, CORPUS_NAMES, labelsOf, readCorpus } from '../testing/chat-corpus.ts';
import { LEXICON } from './hearing.ts';
import { FACTS, MAFIA_PHRASES } from './phrases.ts';

function corpus(name) {
  return readCorpus(readFileSync(new URL(`../testing/${name}.txt`, import.meta.url), 'utf8'));
}

function read(text, names) {
  const said = { from: 0, text, phase: '', isBot: true, isQuote: false };
  return listener(LEXICON)([said], { names })[0];
}

test('the chat that it was tuned on is read rightly, but for these lines', () => {
  const misread = corpus('chat-tuning').filter(
    ({ expected, found }) => expected.join() !== found.join(),
  );
  expect(misread.map(({ text }) => text)).toEqual([
    'cause i checked him',
    'theyre in it together',
    'dee dee dee',
    'dont trust a word she says',
    'thats what mafia would say',
    'bye sprocket',
    'sprocket what do you say',
    'ya gizmo for me',
    'other way round imo',
    'i think they are both town',
    'i dont think bob would kill sprocket',
  ]);
});

test('held-out chat is read with 90% precision and 75% recall', () => {
  const { precision, recall } = accuracyOf(corpus('chat-held-out'));
  expect(precision).toBeGreaterThanOrEqual(0.9);
  expect(recall).toBeGreaterThanOrEqual(0.75);
});

test.each([
  ['Zoë', 'zoë is scum', [1]],
  ["o'neil", 'vote oneil', [1]],
  ['j.r.', 'I suspect j.r., really', [1]],
  ['_jo_', '_jo_ is sus', [1]],
  ['李雷', 'its 李雷', [1]],
  ['Will', 'will is sus', [1]],
  ['Will', 'i will vote', []],
  ['Quill', 'quite sus', []],
])('with a player called %s, "%s" accuses %j', (name, text, seats) => {
  expect(read(text, ['ann', name]).stances.map(({ target }) => target)).toEqual(seats);
});

const MEANINGS = {
  accuse: ['-bob'],
  caught: ['-bob'],
  accuseYou: ['-bob'],
  defend: ['+bob'],
  defendYou: ['+bob'],
  cleared: ['+bob'],
  claim: ['=nurse'],
  reminder: ['=nurse'],
};

test.each([PHRASES, MAFIA_PHRASES, FACTS].flatMap(Object.entries))(
  'bots read each other\'s "%s" as it is meant, in every manner',
  (kind, phrases) => {
    const rng = quickRng(1);
    for (let tries = 0; tries < 36; tries++) {
      const names = CORPUS_NAMES.with(0, `zq${String.fromCharCode(97 + (tries % 12))}`);
      const speaker = new Speaker({ names, seat: 0, talk: [] }, rng);
      const text = speaker.say(phrases, 1, {
        role: 'the nurse',
        other: 'cy',
        names: 'cy and dee',
        day: 1,
      });
      const labels = labelsOf({ ...read(text, names), isFinding: false, question: null });
      expect([text, labels]).toEqual([text, MEANINGS[kind] ?? []]);
    }
  },
);
