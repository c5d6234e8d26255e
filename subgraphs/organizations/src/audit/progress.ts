import { events, type Services } from '@parley/kit';
import { and, eq, lte } from 'drizzle-orm';
import { auditProgress } from './audit.table';

type Reader = Pick<Services, 'db'>;

/** One transaction at a time writes to the logs and their heads. */
export const auditLock = 'audit-log';

export async function readProgress({ db }: Reader) {
  const [progress] = await db.select().from(auditProgress);
  return progress?.sequence ?? 0;
}

export async function writeProgress({ db }: Reader, sequence: number) {
  await db
    .insert(auditProgress)
    .values({ sequence })
    .onConflictDoUpdate({ target: auditProgress.isOnlyRow, set: { sequence } });
}

/** Whether an organization's log must have begun, even if nothing of it is left. */
export async function isCreationRecorded(reader: Reader, organizationId: string) {
  const isItsCreation = and(
    eq(events.type, 'organization-created'),
    eq(events.subjectId, organizationId),
    lte(events.sequence, await readProgress(reader)),
  );
  return (await reader.db.$count(events, isItsCreation)) > 0;
}
