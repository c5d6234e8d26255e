import { check, Refusal, type Context } from '@parley/kit';
import { loginKey, signInRules } from '@parley/schema';
import { and, eq, isNull, or } from 'drizzle-orm';
import { limitGuessing, passwordAtSignIn } from '../tally/limit-guessing';
import { requireSecondFactor } from '../two-factor/require-second-factor';
import { isPassword } from '../user/password';
import { users } from '../user/user.table';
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

  const target = passwordAtSignIn(ctx, key, user?.id);
  const isRight = await limitGuessing(ctx, target, () => isPassword(password, user?.passwordHash));
  if (!user || !isRight) throw new Refusal('INVALID_CREDENTIALS');
  if (user.suspendedAt) throw new Refusal('ACCOUNT_SUSPENDED');

  return openSession(ctx, user, { factorId: await requireSecondFactor(ctx, user, input.otp) });
}
