import { check, Refusal, type Context } from '@parley/kit';
import { signInRules } from '@parley/schema';
import { and, eq, isNull, or } from 'drizzle-orm';
import { isPassword } from '../user/password';
import { loginKey, users } from '../user/user.table';
import { limitGuessing } from './limit-guessing';
import { openSession } from './open-session';

interface Credentials {
  login: string;
  password: string;
  otp?: string | null;
}

/** A wrong login and a wrong password get the same answer. */
export async function signIn(ctx: Context, input: Credentials) {
  const { login, password } = check(signInRules, input);
  const key = loginKey(login);
  const [user] = await ctx.db
    .select()
    .from(users)
    .where(and(or(eq(users.usernameKey, key), eq(users.emailKey, key)), isNull(users.deletedAt)));

  const isRight = await limitGuessing(ctx, { login: key, userId: user?.id }, () =>
    isPassword(password, user?.passwordHash),
  );
  if (!user || !isRight) throw new Refusal('INVALID_CREDENTIALS');

  return openSession(ctx, user);
}
