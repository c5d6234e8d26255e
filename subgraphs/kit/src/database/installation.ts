import { eq, sql } from 'drizzle-orm';
import type { Database } from './database';
import { installationFacts } from './installation.table';

type FactName = typeof installationFacts.$inferSelect.name;

/** Works before the first migration too, when there are no facts yet. */
export async function readInstallationFact({ db }: Database, name: FactName) {
  const isOurs = sql`oid = to_regclass('kit.installation_facts')`;
  if ((await db.$count(sql`pg_class`, isOurs)) === 0) return undefined;

  const [fact] = await db.select().from(installationFacts).where(eq(installationFacts.name, name));
  return fact?.value;
}

export async function writeInstallationFact({ db }: Database, name: FactName, value: string) {
  await db
    .insert(installationFacts)
    .values({ name, value })
    .onConflictDoUpdate({ target: installationFacts.name, set: { value } });
}
