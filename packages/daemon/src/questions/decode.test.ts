import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { pairs } from './testing/read.ts';

test.each([
  ['windows-1250', 'Która rzeka przepływa przez Kraków?', 'Wisła'],
  ['windows-1250', 'Kdo složil Novosvětskou symfonii?', 'Antonín Dvořák'],
  ['windows-1251', 'Какая река течёт через Казань?', 'Волга'],
  ['windows-1252', 'Who wrote Jane Eyre?', 'Charlotte Brontë'],
  ['windows-1252', 'Wie heißt das?', 'Straße'],
  ['windows-1253', 'Ποια είναι η πρωτεύουσα της Ελλάδας;', 'Αθήνα'],
  ['windows-1254', 'Türkiye’nin en yüksek dağı hangisidir?', 'Ağrı Dağı'],
  ['windows-1255', 'מהו הים הנמוך ביותר בעולם?', 'ים המלח'],
  ['windows-1256', 'ما هو أطول نهر في أفريقيا؟', 'النيل'],
  ['windows-1257', 'Kokia upė teka per Kauną ir įteka į marias?', 'Nemunas'],
  ['windows-874', 'เมืองหลวงของประเทศไทยคืออะไร', 'กรุงเทพ'],
  ['shift_jis', '日本でいちばん高い山は何ですか。', '富士山'],
  ['euc-kr', '대한민국의 수도는 어디입니까?', '서울'],
  ['cp949', '태국의 매운 수프는 무엇입니까?', '똠얌꿍'],
  ['koi8-r', 'Какая река течёт через Казань?', 'Волга'],
  ['gbk', '中国最长的河流是哪一条?', '长江'],
  ['big5', '台灣最高的山是哪一座?', '玉山'],
])('one question is enough to tell %s: %s', async (label, question, answer) => {
  const bytes = iconv.encode(`Question,Answer\r\n${question},${answer}\r\n`, label);
  expect(await pairs('quiz.csv', bytes)).toEqual([[question, answer]]);
});

test.each(['utf-8', 'windows-1252'])('the only accent in a long %s file is kept', async (label) => {
  const csv = `Question,Answer${'\n'.repeat(210_000)}Where is coffee served?,Café`;
  expect(await pairs('quiz.csv', iconv.encode(csv, label))).toEqual([
    ['Where is coffee served?', 'Café'],
  ]);
});

test('a text that begins like a picture is still text', async () => {
  expect(await pairs('quiz.csv', 'BMW is from where?,Munich')).toEqual([
    ['BMW is from where?', 'Munich'],
  ]);
});

test('a word of another script in an English quiz is refused, not garbled', async () => {
  const english = Array.from(
    { length: 40 },
    (_, at) => `What is the number after ${at}?,${at + 1}`,
  );
  const csv = ['Question,Answer', 'Where is the Kremlin?,Москва', ...english].join('\n');
  await expect(pairs('quiz.csv', iconv.encode(csv, 'windows-1251'))).rejects.toThrow(
    'line 2 is in an unknown encoding. Save the file as UTF-8.',
  );
});
