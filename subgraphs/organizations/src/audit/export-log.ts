import { emit, only, type Context } from '@parley/kit';
import { and, eq, gt, lte } from 'drizzle-orm';
import { organizations } from '../organization/organization.table';
import { readableEntries } from './audit.policy';
import { auditEntries, type AuditEntryRow } from './audit.table';
import { lastEntry } from './head';
import { contextOf, inviteeOf, isActorErased, personOf } from './show-entry';

interface Selection {
  organizationId: string;
  filter: unknown;
}

const pageSize = 500;

export function startExport(ctx: Context, { organizationId, filter }: Selection) {
  return ctx.transaction(async () => {
    await readableEntries(ctx, organizationId, filter);
    const { name } = only(
      await ctx.db.select().from(organizations).where(eq(organizations.id, organizationId)),
    );
    const last = await lastEntry(ctx, organizationId);
    await emit(ctx, { type: 'audit-log-exported', subjectId: organizationId, organizationId });
    return { organizationName: name, lastPosition: last?.position ?? 0 };
  });
}

export async function readExport(
  ctx: Context,
  page: Selection & { after: number; lastPosition: number },
) {
  const { position } = auditEntries;
  const selected = await readableEntries(ctx, page.organizationId, page.filter);
  const entries = await ctx.db
    .select()
    .from(auditEntries)
    .where(and(selected, gt(position, page.after), lte(position, page.lastPosition)))
    .orderBy(position)
    .limit(pageSize);
  return Promise.all(entries.map((entry) => exportEntry(ctx, entry)));
}

async function exportEntry(ctx: Context, entry: AuditEntryRow) {
  const [actor, context] = await Promise.all([
    personOf(ctx, entry.actorId),
    exportContext(ctx, entry),
  ]);
  return {
    position: entry.position,
    id: entry.id,
    occurredAt: entry.occurredAt.toISOString(),
    type: entry.type,
    action: entry.action,
    actor,
    isActorErased: isActorErased(entry),
    ipAddress: entry.address,
    context,
  };
}

export async function exportContext(ctx: Context, entry: AuditEntryRow) {
  const { userId, previousOwnerId, ...context } = contextOf(entry);
  const [user, previousOwner, inviteeEmail] = await Promise.all([
    personOf(ctx, userId),
    personOf(ctx, previousOwnerId),
    inviteeOf(ctx, context.invitationId),
  ]);
  return {
    ...context,
    ...(userId !== undefined && { user }),
    ...(previousOwnerId && { previousOwner }),
    ...(context.invitationId && { inviteeEmail }),
  };
}
