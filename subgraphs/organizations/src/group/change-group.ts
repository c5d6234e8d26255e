import { found, Refusal, type Context } from '@parley/kit';
import { and, eq, isNull } from 'drizzle-orm';
import { changeOrganization } from '../organization/change-organization';
import { groups, type GroupRow } from './group.table';

/** Makes a change to a group that managers made, under its organization's lock. */
export async function changeGroup<Result>(
  ctx: Context,
  id: string,
  change: (group: GroupRow) => Promise<Result>,
) {
  const read = async () =>
    found(
      await ctx.db
        .select()
        .from(groups)
        .where(and(eq(groups.id, id), isNull(groups.deletedAt))),
    );

  return changeOrganization(ctx, (await read()).organizationId, 'group:manage', async () => {
    // It may have changed while this waited for the lock.
    const group = await read();
    if (group.kind !== 'CUSTOM') throw new Refusal('GROUP_IS_BUILT_IN');
    return change(group);
  });
}
