import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { pairs, read } from './testing/read.ts';
import { workbook } from './testing/workbook.ts';

const HEADER = ['Question', 'Answer'];

test('every sheet of questions is read, and any other is reported', async () => {
  const { questions, skipped } = await read(
    'quiz.xlsx',
    workbook({
      Notes: [['Read each one out twice', 'Slowly']],
      One: [['Pub quiz'], [], HEADER, ['Salt & what?', 'Pepper'], ['Owls hoot.', true]],
      Two: [['How many legs has a spider?', 8]],
      Blank: [],
    }),
  );
  expect(questions).toMatchObject([
    { questionText: 'Salt & what?', realAnswer: 'Pepper' },
    { realAnswer: '8' },
  ]);
  expect(skipped.map(({ place }) => place)).toEqual(['sheet "Notes", row 1', 'sheet "One", row 5']);
});

test.each([
  [0.1 + 0.2, '0.3'],
  [{ value: 0.07, format: 9 }, '7%'],
  [{ value: 2 / 3, format: 9 }, '67%'],
  [{ value: 0.125, format: '0.0%' }, '12.5%'],
  [{ value: 25_404, format: 14 }, '20 July 1969'],
  [{ value: 25_404.75, format: 22 }, '20 July 1969 18:00'],
  [{ value: 25_404, format: 16 }, '20-Jul'],
  [{ value: 25_404, format: 'yyyy' }, '1969'],
  [{ value: 20, format: 'd mmm yyyy' }, '20 Jan 1900'],
  [{ value: 0.5625, format: 20 }, '13:30'],
  [{ value: 2.5, format: 46 }, '60:00:00'],
  [{ value: 9.6 / 86_400, format: 'mm:ss.0' }, '00:09.6'],
  [{ value: 0.75, format: 12 }, '3/4'],
  [{ value: 2_000_000, format: 3 }, '2,000,000'],
  [{ value: 330, format: '0" m & up"' }, '330 m & up'],
  [{ value: 9.5, format: '[$£-809]#,##0.00' }, '£9.50'],
  [{ value: -89, format: '0;[Red]-0' }, '-89'],
  [{ value: 7, format: '000' }, '007'],
  [{ value: 42, format: ';;;' }, '42'],
])('the cell %j reads as %s', async (cell, answer) => {
  const bytes = workbook({ Quiz: [HEADER, ['What?', cell]] });
  expect(await pairs('quiz.xlsx', bytes)).toEqual([['What?', answer]]);
});

test('a calendar that begins in 1904 moves dates, but not times or durations', async () => {
  const rows = [
    HEADER,
    ['Which day?', { value: 0, format: 14 }],
    ['What time?', { value: 0.25, format: 20 }],
    ['How long?', { value: 1.5, format: 46 }],
  ];
  const read1904 = await pairs('quiz.xlsx', workbook({ Quiz: rows }, true));
  expect(read1904.map(([, answer]) => answer)).toEqual(['1 January 1904', '6:00', '36:00:00']);
});

test('a workbook that would inflate hugely is refused before it is unpacked', async () => {
  const bytes = Buffer.from(zipSync({ 'xl/big.xml': new Uint8Array(300_000) }, { level: 0 }));
  const declaredSize = bytes.indexOf('PK\x01\x02') + 24;
  bytes.writeUInt32LE(250 * 1024 * 1024, declaredSize);
  await expect(read('quiz.xlsx', bytes)).rejects.toThrow('over the limit of 200 MB');
});

test.each([
  ['cut short', workbook({ Quiz: [HEADER] }).subarray(0, 200), 'it is damaged'],
  ['some other zip', zipSync({ 'content.xml': new Uint8Array(9) }), 'not an xlsx workbook'],
  ['in the old format', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old xls file'],
])('a workbook that is %s is refused', async (_, bytes, cause) => {
  await expect(read('quiz.xlsx', bytes)).rejects.toThrow(cause);
});
