import type { Database } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { checks } from './checks';
import { accounts, transfers } from './ledger.table';

export interface Difference {
  check: string;
  subject: string;
  expected: number;
  found: number;
}

/** Reads one snapshot, so it can run while money moves. */
export function verifyLedger({ db, transaction }: Database) {
  return transaction(async () => {
    await db.execute(sql`set transaction isolation level repeatable read, read only`);
    const differences: Difference[] = [];
    for (const [check, query] of Object.entries(checks)) {
      const rows = await db
        .select({
          subject: sql<string>`subject`,
          expected: sql`expected`.mapWith(Number),
          found: sql`found`.mapWith(Number),
        })
        .from(sql.raw(`(${query}) as compared (subject, expected, found)`))
        .where(sql`expected is distinct from found`)
        .orderBy(sql`subject`);
      for (const row of rows) differences.push({ check, ...row });
    }
    return {
      accounts: await db.$count(accounts),
      transfers: await db.$count(transfers),
      differences,
    };
  });
}
