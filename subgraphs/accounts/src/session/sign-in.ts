import { changeSession, check, days, later, only, Refusal, type Context } from '@parley/kit';
import { signInRules } from '@parley/schema';
import { and, eq, lte, or } from 'drizzle-orm';
import { isPassword } from '../user/password';
import { loginKey, users } from '../user/user.table';
import { identityOf } from './authenticate';
import { limitGuessing } from './limit-guessing';
import { sessions } from './session.table';
import { signOut } from './sign-out';
import { digest, newToken } from './token';

const sessionLifetime = days(14);

/** Returns the user's id. A wrong login and a wrong password get the same answer. */
export async function signIn(ctx: Context, input: { login: string; password: string }) {
  const { login, password } = check(signInRules, input);
  const key = loginKey(login);
  const [user] = await ctx.db
    .select()
    .from(users)
    .where(or(eq(users.usernameKey, key), eq(users.emailKey, key)));

  const isRight = await limitGuessing(ctx, { login: key, userId: user?.id }, () =>
    isPassword(password, user?.passwordHash),
  );
  if (!user || !isRight) throw new Refusal('INVALID_CREDENTIALS');

  await signOut(ctx);
  await openSession(ctx, user.id);
  return user.id;
}

async function openSession(ctx: Context, userId: string) {
  const now = ctx.clock.now();
  const expiresAt = later(now, sessionLifetime);
  const token = newToken();

  await ctx.db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), lte(sessions.expiresAt, now)));
  const opened = await ctx.db
    .insert(sessions)
    .values({
      userId,
      tokenHash: digest(token),
      createdAt: now,
      expiresAt,
      passwordConfirmedAt: now,
    })
    .returning();
  const identity = identityOf(only(opened));
  changeSession(ctx, { token, expiresAt: expiresAt.toISOString(), identity });
}
