import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { connect } from './connect.ts';

test('a closed port, a web server and a lack of TLS each get their own cause', async () => {
  const web = createServer((_, response) => response.writeHead(404).end());
  await once(web.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${web.address().port}`;
  const failureAt = async (where) => (await connect({ address: where, name: 'ann' })).message;

  expect(await failureAt(address)).toContain('not a Parlor daemon');
  expect(await failureAt(`https://${address}`)).toContain('does not speak TLS');
  await once(web.close(), 'close');
  expect(await failureAt(address)).toContain('no daemon is listening');
});
