import type { DrizzleConfig } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { StartupError } from '../errors/startup-error';
import { codeOf } from '../log';
import type { Driver } from './database';
import { preparing } from './prepared-statements';

export async function openPostgres(url: string, options: DrizzleConfig): Promise<Driver> {
  const client = postgres(url, { connect_timeout: 10, onnotice: () => undefined });
  const closeDatabase = () => client.end({ timeout: 5 });

  try {
    await client`select 1`;
  } catch (error) {
    await closeDatabase();
    const reason = error instanceof postgres.PostgresError ? error.message : codeOf(error);
    throw new StartupError(`The database of DATABASE_URL can't be reached: ${reason}.`);
  }

  return {
    db: drizzle(preparing(client), options),
    jobConnection: { connectionString: url },
    listen: (channel, receive) => client.listen(channel, receive),
    closeDatabase,
  };
}
