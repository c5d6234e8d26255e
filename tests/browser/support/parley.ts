import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export type Settings = Record<string, string>;
export type Parley = Awaited<ReturnType<typeof startParley>>;

/** Runs the built product on a data folder of its own. A demo is a copy of the one built before. */
export async function startParley(command: 'demo' | 'serve', settings: Settings = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-browser-'));
  const builtDemo = process.env.PARLEY_TEST_DEMO;
  if (command === 'demo' && builtDemo) await cp(builtDemo, folder, { recursive: true });

  const guard = '--import=./tests/testkit/loopback-only.js';
  const server = spawn(process.execPath, [guard, 'dist/server/parley.js', command], {
    // Nothing is inherited, so that a developer's DATABASE_URL can't reach it.
    env: { PORT: '0', PARLEY_DATA_DIR: folder, PARLEY_RATE_LIMITS: 'off', ...settings },
  });
  const exited = once(server, 'close');

  let output = '';
  const ready = new Promise<string>((resolve) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        const url = /is ready at (\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
  });

  async function stop() {
    server.kill();
    await exited;
  }

  async function remove() {
    await stop();
    await rm(folder, { recursive: true });
  }

  const url = await Promise.race([ready, exited.then(() => null)]);
  if (url) return { url, folder, printed: () => output, stop, remove };
  await remove();
  throw new Error(`Parley stopped before it was ready. Has it been built?\n${output}`);
}

/** For a server whose address must be known before it starts. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('No port is free.');
  return address.port;
}
