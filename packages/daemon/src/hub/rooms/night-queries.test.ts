import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { daemonStarter, nick } from '../../gateways/testing/stage.ts';
import { questionSupplier } from '../../questions/supplier.ts';
import { connectTbgp } from '../../testing/tbgp-client.ts';
import { removeFolder, temporaryFolder } from '../../testing/temporary-folder.ts';

const start = daemonStarter();
const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

const files = Object.entries({
  'pub quiz.csv': 'Q,A,Category\nOne?,Ash,Art\nTwo?,Elm,Art\nThree?,Fir,Art\nFour?,Oak,Sport',
  'work.csv': 'Q,A\nFive?,Yew',
}).map(([name, text]) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
});
const suppliers = { questions: questionSupplier(files) };

test('each file is a pack, a misspelt one is refused at once, and items stay private', async () => {
  const daemon = await start({ suppliers });
  const ann = await nick(daemon, 'ann', 'JOIN den');
  await nick(daemon, 'bob', 'JOIN den', 'ADD question Who built the ark? | Noah');
  await ann.must('PACK pub quiz/sport, work', 'PACKS', 'WHO');

  expect(ann.lines).toEqual(
    expect.arrayContaining([
      'GAMEMSG The questions come from pub quiz/sport and work',
      expect.stringMatching(/ pub quiz: 4 \(Art 3, Sport 1\)$/),
      expect.stringMatching(/ work: 1$/),
      expect.stringMatching(/ Added by bob 1$/),
    ]),
  );
  expect(ann.lines.join()).not.toMatch(/built the ark|Noah/);
  for (const line of ['PACK wrok', 'NIGHT bluffer pack=wrok', 'PLAN bluffer pack=wrok']) {
    expect(await ann.send(line)).toMatch(/REJECTED No pack or category is called wrok\. The packs/);
  }
});

test('a club repeats its night over three weeks and restarts, and no question returns', async () => {
  const setUp = { suppliers, dataDir: folder, speed: 1000 };
  const founding = await start(setUp);
  const founder = await nick(founding, 'ann', 'JOIN den', 'CLUB on');
  await founder.must('NIGHT bluffer questions=1 pack=art', 'SAVENIGHT art', 'ENDNIGHT');
  const token = await founder.must('TOKEN');
  await founder.must('LEAVE');
  await founding.stop();

  const asked = [];
  for (const repeat of ['REPEAT art', 'REPEAT', 'REPEAT']) {
    const daemon = await start(setUp);
    const ann = await connectTbgp(daemon.tbgpPort);
    await ann.must(`RESUME ${token}`, 'JOIN den', repeat, 'STARTGAME');
    asked.push((await ann.next(/Question 1 of 1: /)).split(': ').at(-1));
    await ann.next(/Game night in den: 1 game/);
    await ann.must('LEAVE');
    await daemon.stop();
  }
  expect(new Set(asked)).toEqual(new Set(['One?', 'Two?', 'Three?']));
});
