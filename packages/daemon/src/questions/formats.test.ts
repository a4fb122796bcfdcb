import { expect, test } from '@jest/globals';
import { read } from './testing/read.ts';

test.each([
  ['YAML', 'In French, what is a dog?:\n- Chien'],
  ['YAML', '- question: In French, what is a dog?\n  answer: Chien'],
  ['TOML or INI', '[[questions]]\nquestion = "In French, what is a dog?"\nanswer = "Chien"'],
  ['XML or HTML', '<?xml version="1.0"?>\n<quiz><q>In French, what is a dog?</q></quiz>'],
  ['GIFT', 'In French, what is a dog? {=Chien ~Chat}'],
  ['marked lines', '#Q In French, what is a dog?\n^ Chien\nA Chien\nB Chat'],
  ['marked lines', 'Q: In French, what is a dog?\nA: Chien'],
  ['marked lines', 'In French, what is a dog?\nA. Chien\nB. Chat\nANSWER: A'],
  ['running text', 'What is a dog, in French?\nChien\nWhat is a cat, in French?\nChat'],
  ['running text', 'What is a dog, in French?*Chien\nWho purrs?*Cat\nWho hoots?*Owl'],
  ['running text', 'In French, what is a dog?\nIn Dutch, what is a cat?'],
  ['RTF', '{\\rtf1 In French, what is a dog?}'],
  ['PDF', '%PDF-1.7\n'],
])('%s is refused with a format that is read: %j', async (format, content) => {
  await expect(read('quiz.txt', content)).rejects.toThrow(
    `it looks like ${format}, a format that Parlor does not read. Save it as CSV`,
  );
});
