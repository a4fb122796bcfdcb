import { afterEach, expect, test } from '@jest/globals';
import { TestService } from './testing/test-service.ts';

const service = new TestService();
afterEach(() => service.close());

test('players who ask for the rooms together share one list, and the next is fresh', async () => {
  const [ann, bob] = await service.gather([await service.start()], ['ann', 'bob']);
  const roomsFor = async ({ session }) => (await session.ask({ type: 'rooms' })).rooms;

  const [one, other] = await Promise.all([roomsFor(ann), roomsFor(bob)]);
  expect(other).toBe(one);

  await bob.must({ type: 'leave' }, { type: 'join', room: 'saturday' });
  expect((await roomsFor(ann)).map(({ name }) => name)).toEqual(['friday', 'saturday']);
});
