import { once } from 'node:events';
import { createServer } from 'node:net';

/** @returns {Promise<number>} A loopback port picked by the system, so that two runs at once get different ones. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
