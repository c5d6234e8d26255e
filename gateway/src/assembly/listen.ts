import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6 } from 'node:net';
import { codeOf, seconds, StartupError, type Config } from '@parley/kit';

/** Returns the server's address, whose port the system chooses if the configured one is 0. */
export async function listen(server: Server, { host, port }: Config): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Parley can't listen on ${host}, port ${port}: ${codeOf(error)}.`,
    );
  }
  const address = server.address();
  const chosenPort = typeof address === 'object' && address ? address.port : port;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${chosenPort}`;
}

/** Gives the requests under way a few seconds to finish. */
export async function stopListening(server: Server) {
  const closed = once(server.close(), 'close');
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), seconds(5));
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
