import { paginate, type Context } from '@parley/kit';
import { userFacts } from '@parley/schema/views';
import { and, eq, exists } from 'drizzle-orm';
import type { AuditLogArgs } from './audit.input';
import { readableEntries } from './audit.policy';
import { auditEntries } from './audit.table';

export const actorLimit = 1_000;

export async function listEntries(ctx: Context, id: string, { filter, ...page }: AuditLogArgs) {
  return paginate(ctx, page, {
    table: auditEntries,
    where: await readableEntries(ctx, id, filter),
    orderBy: [auditEntries.position],
    direction: 'DESCENDING',
  });
}

export async function listActors(ctx: Context, organizationId: string) {
  const theirEntries = ctx.db
    .select({ id: auditEntries.id })
    .from(auditEntries)
    .where(and(await readableEntries(ctx, organizationId), eq(auditEntries.actorId, userFacts.id)));
  const actors = await ctx.db
    .select({ username: userFacts.username })
    .from(userFacts)
    .where(exists(theirEntries))
    .orderBy(eq(userFacts.kind, 'RESEARCHER'), userFacts.username)
    .limit(actorLimit);
  return actors.map(({ username }) => username);
}
