import type { Context } from '@parley/kit';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { isActiveUser, users, type UserRow } from './user.table';

/** In a transaction, the answer holds until it ends: two admins can't both leave at once. */
export async function isLastAdmin(ctx: Context, { id, kind }: UserRow) {
  if (kind !== 'ADMIN') return false;
  if (ctx.inTransaction()) await ctx.lock('admins');
  const staying = and(eq(users.kind, 'ADMIN'), isActiveUser, isNull(users.deletionDueAt));
  return (await ctx.db.$count(users, and(staying, ne(users.id, id)))) === 0;
}
