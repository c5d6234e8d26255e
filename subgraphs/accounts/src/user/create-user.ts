import { only, type Context } from '@parley/kit';
import type { UserKind } from '@parley/schema';
import { hashPassword } from './password';
import { loginKey, users } from './user.table';

interface NewUser {
  kind: UserKind;
  username: string;
  email: string;
  password: string;
}

export async function createUser(ctx: Context, { password, ...user }: NewUser) {
  const created = await ctx.db
    .insert(users)
    .values({
      ...user,
      usernameKey: loginKey(user.username),
      emailKey: loginKey(user.email),
      passwordHash: await hashPassword(password),
      createdAt: ctx.clock.now(),
    })
    .returning({ id: users.id, username: users.username });
  return only(created);
}
