import type { Context } from '@parley/kit';
import { eq, inArray, sql } from 'drizzle-orm';
import { auditEntries } from './audit.table';
import { actorDigestOf, erasureOf } from './chain';

export const erasedActor = { actorId: null, address: null, salt: null };

const pageSize = 1_000;

/** Takes a deleted account and its addresses out of every log. Gives the organizations it was in. */
export async function eraseActor({ db, vault }: Context, userId: string) {
  const organizationIds = new Set<string>();
  for (;;) {
    const page = await db
      .select()
      .from(auditEntries)
      .where(eq(auditEntries.actorId, userId))
      .limit(pageSize);
    if (page.length === 0) return [...organizationIds];

    // Or passing an entry off as a leaver's would have Parley sign for hiding who it really was.
    const signatures = page
      .filter((entry) => entry.actorDigest === actorDigestOf(vault, entry))
      .map(({ id, link }) => [id, erasureOf(vault, link)]);
    const erasure = sql`${JSON.stringify(Object.fromEntries(signatures))}::jsonb ->> ${auditEntries.id}`;
    const ids = page.map(({ id }) => id);
    await db
      .update(auditEntries)
      .set({ ...erasedActor, erasure })
      .where(inArray(auditEntries.id, ids));
    for (const { organizationId } of page) organizationIds.add(organizationId);
  }
}
