import { AsyncLocalStorage } from 'node:async_hooks';
import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { RunnerOptions } from 'graphile-worker';

/**
 * The drivers' raw results differ in shape and types, so this type makes them `unknown`:
 * read with the query builder, and use `execute` for effects alone.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

/** What PGlite and PostgreSQL each provide. */
export interface Driver {
  db: Db;
  /** How graphile-worker reaches the same database. */
  jobConnection: Pick<RunnerOptions, 'pgPool' | 'connectionString'>;
  listen: (channel: string, receive: (payload: string) => void) => Promise<unknown>;
  closeDatabase: () => Promise<void>;
}

export interface Database extends Driver {
  /** Runs `work` in a transaction, or in the one already open. Within it, `db` is that transaction. */
  transaction: <Result>(work: () => Promise<Result>) => Promise<Result>;
  inTransaction: () => boolean;
  /** Waits for any other transaction that has locked this key, and holds it until this one ends. */
  lock: (key: string) => Promise<void>;
}

export function withTransactions(driver: Driver): Database {
  const scopes = new AsyncLocalStorage<{ transaction?: Db }>();
  const current = () => scopes.getStore()?.transaction;
  const inTransaction = () => current() !== undefined;

  const db = new Proxy(driver.db, {
    get: (pool, member): unknown => Reflect.get(current() ?? pool, member),
  });

  function transaction<Result>(work: () => Promise<Result>) {
    if (inTransaction()) return work();
    return driver.db.transaction(async (opened) => {
      const scope: { transaction?: Db } = { transaction: opened };
      try {
        return await scopes.run(scope, async () => await work());
      } finally {
        // Timers and listeners started by `work` inherit the scope, and may outlive it.
        delete scope.transaction;
      }
    });
  }

  async function lock(key: string) {
    if (!inTransaction()) throw new Error('A lock needs a transaction to hold it.');
    await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
  }

  async function closeDatabase() {
    await driver.closeDatabase();
    // Until it is disabled, a storage adds to the cost of every promise in the process.
    scopes.disable();
  }

  return { ...driver, db, transaction, inTransaction, lock, closeDatabase };
}
