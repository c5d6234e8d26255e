import type { Context } from '@parley/kit';
import { organizationRoles } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { isLastAdmin } from '../user/last-admin';
import type { UserRow } from '../user/user.table';

export const deletionObstacles = ['OWNS_ORGANIZATION', 'LAST_ADMIN'] as const;

export async function obstacleToDeletion(ctx: Context, user: UserRow) {
  if (await isLastAdmin(ctx, user)) return 'LAST_ADMIN';
  const { userId, role } = organizationRoles;
  const owned = await ctx.db.$count(organizationRoles, and(eq(userId, user.id), eq(role, 'OWNER')));
  return owned > 0 ? 'OWNS_ORGANIZATION' : null;
}
