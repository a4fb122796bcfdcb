import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { pairs, read } from './testing/read.ts';

const PAIRS = [
  ['Which dessert, “burnt” in name, costs 5 €?', 'Crème brûlée'],
  ['A spider has <BLANK> legs.', '8'],
];
const rows = (separator) => PAIRS.map(([q, a]) => `"${q}"${separator}${a}`).join('\n');
const CSV = `Question,Answer\n${rows(',')}\n`;
const inCodePage = (codes) =>
  Buffer.from(Array.from(CSV, (letter) => codes[letter] ?? letter.charCodeAt(0)));
const WINDOWS = { '“': 0x93, '”': 0x94, '€': 0x80 };
const MAC = { '“': 0xd2, '”': 0xd3, '€': 0xdb, è: 0x8f, û: 0x9e, é: 0x8e };

test.each([
  ['a byte-order mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', CSV.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['big-endian UTF-16 and no mark', Buffer.from(CSV, 'utf16le').swap16()],
  ['Windows-1252', inCodePage(WINDOWS)],
  ['Mac Roman', inCodePage(MAC)],
  ['decomposed accents', CSV.normalize('NFD')],
  ['semicolons, titles and empty rows', `Pub quiz;\n;\nFRAGE ;Antwort\n\n${rows(';')}\n;\n`],
  ['a separator line', `sep=|\nQ|A\n${rows('|')}`],
  ['spaces before quotes', `A, Q\n${PAIRS.map(([q, a]) => `${a}, "${q}"`).join('\n')}`],
  ['a code fence', `\`\`\`csv\n${CSV}\`\`\`\n`],
  ['tabs and no header', PAIRS.map((pair) => pair.join('\t')).join('\n')],
  ['the answer first and no header', PAIRS.map(([q, a]) => `${a}\t${q}`).join('\n')],
  ['numbered rows', PAIRS.map((pair, at) => [at + 1, ...pair].join('\t')).join('\n')],
  ['a header in an unknown language', `Kysymys,Vastaus\n${rows(',')}`],
  [
    'comments',
    `# Pub quiz, round one, by Sam\n#draft\n; not final, yet\n${rows(',')}\n// Is that all?, no`,
  ],
  ['comments under the header', `Question,Answer\n# Round 1, food\n${rows(',')}`],
  ['a # over the row numbers', `#,Question,Answer\n${rows(',').replace(/^/gm, '1,')}`],
  [
    'the lines of an Anki export',
    `#separator:tab\n#deck column:1\n#tags column:4\n${rows('\t').replace(/^.*/gm, 'Pub\t$&\tfood')}`,
  ],
  [
    'the rules of a Markdown table',
    `| Question | Answer |\n|---|:---:|\n${PAIRS.map(([q, a]) => `| ${q} | ${a} |`).join('\n')}`,
  ],
  ['a header that is repeated', `${CSV}Question,Answer\n`],
])('a sheet with %s reads like a clean one', async (_, content) => {
  expect(await pairs('quiz.csv', content)).toEqual(PAIRS);
});

test('a UTF-8 file to which a Windows program has added a line is refused, not garbled', async () => {
  const bytes = Buffer.concat([Buffer.from(CSV), Buffer.from('Where?,Café', 'latin1')]);
  await expect(pairs('quiz.csv', bytes)).rejects.toThrow('Save the file as UTF-8.');
});

test('a question may begin with a quoted title', async () => {
  expect(await pairs('quiz.tsv', '"Emma" is by whom?\tAusten\nWho wrote "Kim"?\tKipling')).toEqual([
    ['"Emma" is by whom?', 'Austen'],
    ['Who wrote "Kim"?', 'Kipling'],
  ]);
});

test.each([
  '#1 hit of 1985?',
  '# of legs on an ant?',
  '% of air that is argon?',
  '"// is what in Python?"',
])('%s is no comment', async (question) => {
  expect(await pairs('quiz.csv', `${question},So`)).toEqual([[question.replaceAll('"', ''), 'So']]);
});

test('decoys and spellings come from numbered columns or from one list', async () => {
  const csv = `Question #,Question,Answer,Wrong 1,Wrong 2,Accepted answers,Topic
1,How many?,1000,"Ten, or so",1000,"1,000, a thousand",Sums`;
  expect((await read('quiz.csv', csv)).questions).toEqual([
    {
      questionText: 'How many?',
      realAnswer: '1000',
      alternateSpellings: ['a thousand'],
      decoys: ['Ten, or so'],
      category: 'Sums',
    },
  ]);
});

test('a row that an unquoted comma has shifted is skipped, under its true line', async () => {
  const csv = 'Question,Answer\n"Two\nlines?",Fine\n\nIn 1066, who won?,William';
  expect((await read('quiz.csv', csv)).skipped).toMatchObject([
    { place: 'line 5', reason: expect.stringContaining('more cells than the header') },
  ]);
});

test.each([
  ['Question,Answer\nWho?,Me\n"Why?,So\nHow?,Thus', 'line 3: a quote is not closed'],
  ['Question,Answer,answer\nWho?,Me,You', 'line 1: column B ("Answer") and column C ("answer")'],
  ['Who?,Me,You\nWhy?,So,Thus', 'among columns A, B and C'],
  ['Question,Category\nWho is it?,People', 'among columns A and B'],
  ['red,rouge\nblue,bleu', 'among columns A and B'],
  ['Who?\nWhy?', 'there is only one column'],
  [' \n', 'it is empty'],
])('%j is refused with its cause', async (content, cause) => {
  await expect(read('quiz.csv', content)).rejects.toThrow(cause);
});

test('a file that is not text is refused', async () => {
  const packed = gzipSync(Array.from({ length: 500 }, (_, at) => at * at).join());
  await expect(read('quiz.csv', packed)).rejects.toThrow('it is not a JSON, CSV, TSV or xlsx file');
});

test('whatever a spreadsheet writes comes back as it was', async () => {
  const text = fc.stringMatching(/^[a-c"',;|é]{1,6}( [a-c"',;|é]{1,6}){0,2}$/);
  const table = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(
    table,
    fc.constantFrom(',', ';', '\t'),
    fc.boolean(),
    async (cells, delimiter, quotes) => {
      const data = cells.map(([question, answer], at) => [`${question} ${at}?`, answer]);
      const csv = Papa.unparse([['Question', 'Answer'], ...data], { delimiter, quotes });
      expect(await pairs('quiz.csv', csv)).toEqual(data);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
