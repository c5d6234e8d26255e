import { check, emit, found, listLoader, only, type Context } from '@parley/kit';
import { labelRules, limits } from '@parley/schema';
import { eq, inArray } from 'drizzle-orm';
import { actOnInbox } from '../inbox.policy';
import { requirePlace } from '../require-place';
import { labels } from './label.table';

const limit = { entries: limits.labels, code: 'TOO_MANY_LABELS' } as const;

export const labelsOf = listLoader(
  ({ db }, ids) => db.select().from(labels).where(inArray(labels.organizationId, ids)),
  (label) => label.organizationId,
);

const findLabel = async ({ db }: Context, id: string) =>
  found(await db.select().from(labels).where(eq(labels.id, id)));

export function createLabel(ctx: Context, organizationId: string, given: string) {
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    const { name } = check(labelRules, { name: given });
    requirePlace(await labelsOf(ctx, organizationId), { name }, limit);
    return only(await ctx.db.insert(labels).values({ organizationId, name }).returning());
  });
}

export async function renameLabel(ctx: Context, id: string, given: string) {
  const { organizationId } = await findLabel(ctx, id);
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    const { name } = check(labelRules, { name: given });
    requirePlace(await labelsOf(ctx, organizationId), { id, name }, limit);
    return found(await ctx.db.update(labels).set({ name }).where(eq(labels.id, id)).returning());
  });
}

export async function deleteLabel(ctx: Context, id: string) {
  const { organizationId } = await findLabel(ctx, id);
  return actOnInbox(ctx, organizationId, 'triage:manage', async () => {
    found(await ctx.db.delete(labels).where(eq(labels.id, id)).returning());
    // It can come off reports that its deleter doesn't see.
    await emit(ctx, { type: 'label-deleted', subjectId: organizationId, organizationId });
    return id;
  });
}
