import type { Context } from '@parley/kit';
import { organizationRoles } from '@parley/schema/views';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { isActiveUser, users, type UserRow } from '../user/user.table';

export const deletionObstacles = ['OWNS_ORGANIZATION', 'LAST_ADMIN'] as const;

export async function obstacleToDeletion(ctx: Context, user: UserRow) {
  if (await isLastAdmin(ctx, user)) return 'LAST_ADMIN';
  const { userId, role } = organizationRoles;
  const owned = await ctx.db.$count(organizationRoles, and(eq(userId, user.id), eq(role, 'OWNER')));
  return owned > 0 ? 'OWNS_ORGANIZATION' : null;
}

/** In a transaction, the answer holds until it ends: two admins can't both leave at once. */
export async function isLastAdmin(ctx: Context, { id, kind }: UserRow) {
  if (kind !== 'ADMIN') return false;
  if (ctx.inTransaction()) await ctx.lock('admins');
  const staying = and(eq(users.kind, 'ADMIN'), isActiveUser, isNull(users.deletionDueAt));
  return (await ctx.db.$count(users, and(staying, ne(users.id, id)))) === 0;
}
