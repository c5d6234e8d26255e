import { found, type Context } from '@parley/kit';
import { and, eq, isNull } from 'drizzle-orm';
import { users, type UserRow } from './user.table';

const living = (id: string) => and(eq(users.id, id), isNull(users.deletedAt));

export async function updateUser({ db }: Context, id: string, change: Partial<UserRow>) {
  return found(await db.update(users).set(change).where(living(id)).returning());
}

/** Reads a user, and keeps other changes to their account waiting until the transaction ends. */
export async function lockUser({ db }: Context, id: string) {
  return found(await db.select().from(users).where(living(id)).for('no key update'));
}
