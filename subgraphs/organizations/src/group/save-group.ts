import { badInput, check, emit, only, type Context } from '@parley/kit';
import { groupRules, loginKey, type GroupDetails } from '@parley/schema';
import { and, eq, isNull } from 'drizzle-orm';
import { changeOrganization } from '../organization/change-organization';
import { changeGroup } from './change-group';
import { requireDirectory } from './group.policy';
import { groups } from './group.table';

export function createGroup(ctx: Context, organizationId: string, input: GroupDetails) {
  return changeOrganization(ctx, organizationId, 'group:manage', async () => {
    await requireDirectory(ctx, organizationId);
    const { name, accessMode } = check(groupRules, input);
    await requireFreeName(ctx, { organizationId, name });

    const group = only(
      await ctx.db
        .insert(groups)
        .values({ organizationId, kind: 'CUSTOM', name, accessMode, createdAt: ctx.clock.now() })
        .returning(),
    );
    await emit(ctx, { type: 'group-created', subjectId: group.id, organizationId });
    return group;
  });
}

export function updateGroup(ctx: Context, id: string, input: GroupDetails) {
  return changeGroup(ctx, id, async (group) => {
    const { organizationId } = group;
    const { name, accessMode } = check(groupRules, input);
    if (name === group.name && accessMode === group.accessMode) return group;
    await requireFreeName(ctx, { organizationId, name, id });

    await ctx.db.update(groups).set({ name, accessMode }).where(eq(groups.id, id));
    await emit(ctx, { type: 'group-updated', subjectId: id, organizationId });
    return { ...group, name, accessMode };
  });
}

/** Names are compared here, since how the database folds case depends on its locale. */
async function requireFreeName(
  { db }: Context,
  { organizationId, name, id }: { organizationId: string; name: string; id?: string },
) {
  const siblings = await db
    .select({ id: groups.id, name: groups.name })
    .from(groups)
    .where(and(eq(groups.organizationId, organizationId), isNull(groups.deletedAt)));
  if (siblings.some((other) => other.id !== id && loginKey(other.name) === loginKey(name))) {
    throw badInput({ path: 'name', code: 'TAKEN' });
  }
}
