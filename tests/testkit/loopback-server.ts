import { once } from 'node:events';
import { createServer } from 'node:http';

/** An HTTP server on a free port of loopback, for standing in for an outside service. */
export async function startLoopbackServer(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function stop() {
    server.closeAllConnections();
    await once(server.close(), 'close');
  }
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}
