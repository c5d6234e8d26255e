import { eq } from 'drizzle-orm';
import type { Database } from './database';
import { installationFacts } from './installation.table';

type FactName = typeof installationFacts.$inferSelect.name;

export async function readInstallationFact({ db }: Database, name: FactName) {
  const [fact] = await db.select().from(installationFacts).where(eq(installationFacts.name, name));
  return fact?.value;
}

export async function writeInstallationFact({ db }: Database, name: FactName, value: string) {
  await db
    .insert(installationFacts)
    .values({ name, value })
    .onConflictDoUpdate({ target: installationFacts.name, set: { value } });
}
