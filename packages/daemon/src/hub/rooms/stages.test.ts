import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { SAMPLE_STOCK } from '@parlor/core/testing/sample-stock';
import { TestService } from '../testing/test-service.ts';

let service;
beforeEach(() => void (service = new TestService()));
afterEach(() => service.close());

test.each(GAMES.map(({ id }) => id))(
  'in %s a stage knows nothing that a spectator does not',
  async (game) => {
    const questions = async () => SAMPLE_STOCK.questions;
    const hub = await service.start('a', { speed: 20, suppliers: { questions } });
    const [ann] = await service.gather([hub], ['ann']);
    const watcher = await service.connect(hub, { name: 'cy', protocol: 2 });
    await watcher.must({ type: 'join', room: 'friday', watch: true });
    const stage = await service.connect(hub, { stage: 'friday' });

    await ann.must({ type: 'addBots', count: 5 }, { type: 'start', game });
    for (let second = 0; second < 20 && !stage.view.results; second++) {
      expect(stage.view.match).toEqual(watcher.view.match);
      await service.wait(1);
    }

    expect(stage.heard.length).toBeGreaterThan(1);
    for (const member of [ann, watcher]) {
      expect(member.heard).toEqual(expect.arrayContaining(stage.heard));
    }
  },
);
