import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Pool } from 'pg';

type Statement = string | { text: string; values?: unknown[] };
type OnConnect = (error: undefined, client: EventEmitter, release: () => void) => void;

const ignore = () => undefined;

/** The little of a node-postgres pool that graphile-worker uses, over PGlite's one connection. */
export function poolOver(pglite: PGlite): Pool {
  async function query(statement: Statement, parameters?: unknown[]) {
    const { text, values = parameters } =
      typeof statement === 'string' ? { text: statement } : statement;
    // PGlite never waits for I/O, so without this a long queue would shut every request out.
    await setImmediate();
    // Only `exec` takes several statements at once, and only `query` takes parameters.
    const result = values?.length
      ? await pglite.query(text, values)
      : (await pglite.exec(text)).at(-1);
    return { rows: result?.rows ?? [], rowCount: result?.affectedRows ?? 0 };
  }

  const client = Object.assign(new EventEmitter(), { query, release: ignore });
  pglite.onNotification((channel, payload) => client.emit('notification', { channel, payload }));

  function connect(onConnect?: OnConnect) {
    onConnect?.(undefined, client, ignore);
    return Promise.resolve(client);
  }

  const pool = Object.assign(new EventEmitter(), { options: { max: Infinity }, query, connect });
  pool.on('error', ignore).on('connect', ignore);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a stand-in, by design
  return pool as unknown as Pool;
}
