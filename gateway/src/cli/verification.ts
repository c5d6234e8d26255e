// What the commands that check stored records share.

import { StartupError, type Database } from '@parley/kit';
import { sql } from 'drizzle-orm';

export const verificationHelp = `
Give it the server's settings: PARLEY_DATA_DIR, and DATABASE_URL and PARLEY_SECRET if
they are set. It changes nothing. On PostgreSQL it can run beside the server; with the
built-in database, stop the server first.`;

export async function requireTable({ db }: Database, table: string, contents: string) {
  if ((await db.$count(sql`pg_class`, sql`oid = to_regclass(${table})`)) === 0) {
    throw new StartupError(
      `This database has no ${contents}. Either a table was dropped, or this version of Parley has never run on it.`,
    );
  }
}

export const counted = (count: number, one: string, several = `${one}s`) =>
  `${count} ${count === 1 ? one : several}`;
