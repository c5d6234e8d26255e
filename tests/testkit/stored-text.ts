import { sql } from 'drizzle-orm';

/** The tables of Parley's database in which a text can be read: what a stolen copy would give away. */
export async function tablesHolding({ services: { db } }, text) {
  const tables = await db
    .select({ name: sql`schemaname || '.' || tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname not in ('pg_catalog', 'information_schema')`);

  const holding = [];
  for (const { name } of tables) {
    const rows = await db.$count(
      sql.raw(`${name} as stored`),
      sql`strpos(stored::text, ${text}) > 0`,
    );
    if (rows > 0) holding.push(name);
  }
  return holding;
}
