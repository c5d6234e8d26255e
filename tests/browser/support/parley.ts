import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noChores } from '../../testkit/no-chores';
import { compileCache, nodeFlags } from '../../testkit/node-flags';
import { createDatabase } from '../../testkit/postgres';

export type Settings = Record<string, string>;
export type Parley = Awaited<ReturnType<typeof startParley>>;

/**
 * Runs the built product on a data folder of its own, and on PostgreSQL if the tests have it. A demo
 * is a copy of the one built before.
 */
export async function startParley(
  command: 'demo' | 'serve',
  settings: Settings = {},
  { node = process.execPath, program = 'dist/server/parley.js' } = {},
) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-browser-'));
  const { PARLEY_TEST_DEMO: built, PARLEY_TEST_DATABASE_URL: hasPostgres } = process.env;
  const original = command === 'demo' && built ? JSON.parse(built) : null;
  if (original) await cp(original.folder, folder, { recursive: true });
  const database = hasPostgres ? await createDatabase(original?.database) : null;

  const guard = '--import=./tests/testkit/loopback-only.js';
  const server = spawn(node, [...nodeFlags, guard, program, command], {
    // Nothing is inherited, so that a developer's DATABASE_URL can't reach it.
    env: {
      ...compileCache,
      PORT: '0',
      PARLEY_DATA_DIR: folder,
      DATABASE_URL: database?.url,
      PARLEY_RATE_LIMITS: 'off',
      ...noChores(),
      ...settings,
    },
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
    await database?.drop();
    await rm(folder, { recursive: true });
  }

  const url = await Promise.race([ready, exited.then(() => null)]);
  if (url)
    return {
      url,
      storage: { folder, database: database?.name },
      printed: () => output,
      stop,
      remove,
    };
  await remove();
  throw new Error(`Parley stopped before it was ready. Has it been built?\n${output}`);
}

/** The demo that most tests share can run on another Node than the tests do. */
export const startSharedDemo = () =>
  startParley('demo', {}, { node: process.env.PARLEY_TEST_DEMO_NODE });

/** For a server whose address must be known before it starts. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('No port is free.');
  return address.port;
}
