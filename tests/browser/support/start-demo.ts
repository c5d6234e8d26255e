import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Starts the built product on a free port with a fresh demo, and returns what stops it. */
export default async function startDemo() {
  const dataFolder = await mkdtemp(join(tmpdir(), 'parley-browser-'));
  const command = ['--import=./tests/testkit/loopback-only.js', 'dist/server/parley.js', 'demo'];
  const server = spawn(process.execPath, command, {
    // Nothing is inherited, so that a developer's DATABASE_URL can't reach the demo.
    env: { PORT: '0', PARLEY_DATA_DIR: dataFolder, PARLEY_RATE_LIMITS: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');

  async function stop() {
    server.kill();
    await exited;
    await rm(dataFolder, { recursive: true });
  }

  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!address) continue;
    process.env.PARLEY_TEST_URL = address;
    // Unread, the pipe would fill up with logs and block the server.
    setImmediate(() => server.stdout.resume());
    return stop;
  }

  await stop();
  throw new Error('Parley stopped before it was ready. Has `npm run build` been run?');
}
