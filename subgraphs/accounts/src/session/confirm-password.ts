import { check, Refusal, type Context } from '@parley/kit';
import { signInRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { isPassword } from '../user/password';
import type { UserRow } from '../user/user.table';
import { loadViewer } from '../user/viewer';
import { currentSessionId } from './end-sessions';
import { limitGuessing } from './limit-guessing';
import { sessions } from './session.table';

/** Whether a signed-in user knows their password. Wrong guesses count as failed sign-ins. */
export function knowsPassword(ctx: Context, user: UserRow, password: string) {
  const target = { login: user.usernameKey, userId: user.id };
  return limitGuessing(ctx, target, () => isPassword(password, user.passwordHash));
}

export async function confirmPassword(ctx: Context, password: string) {
  const user = await loadViewer(ctx);
  if (user.issuer !== null) throw new Refusal('MANAGED_BY_PROVIDER');
  check(signInRules, { login: user.username, password });
  if (!(await knowsPassword(ctx, user, password))) {
    throw new Refusal('authentication.invalid_password_confirmation');
  }
  await ctx.db
    .update(sessions)
    .set({ passwordConfirmedAt: ctx.clock.now() })
    .where(eq(sessions.id, currentSessionId(ctx)));
}
