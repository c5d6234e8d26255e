import { changeSession, days, later, only, Refusal, type Context } from '@parley/kit';
import { digest, newToken } from '../token';
import { lockUser, updateUser } from '../user/update-user';
import type { UserRow } from '../user/user.table';
import { identityOf } from './authenticate';
import { sessions } from './session.table';
import { signOut } from './sign-out';

const sessionLifetime = days(14);

/** Signs the caller in as a user who has just proved who they are, or did so at `provedAt`. */
export async function openSession(ctx: Context, proven: UserRow, provedAt = ctx.clock.now()) {
  const now = ctx.clock.now();
  const expiresAt = later(now, sessionLifetime);
  const token = newToken();

  const { user, session } = await ctx.transaction(async () => {
    // A reset may have committed while the old password was being checked.
    const { passwordHash, suspendedAt } = await lockUser(ctx, proven.id);
    if (passwordHash !== proven.passwordHash) throw new Refusal('INVALID_CREDENTIALS');
    if (suspendedAt) throw new Refusal('ACCOUNT_SUSPENDED');

    await signOut(ctx);
    const opened = await ctx.db
      .insert(sessions)
      .values({
        userId: proven.id,
        tokenHash: digest(token),
        address: ctx.address,
        userAgent: ctx.userAgent,
        createdAt: now,
        lastSeenAt: now,
        expiresAt,
        passwordConfirmedAt: provedAt,
      })
      .returning();
    return { user: await updateUser(ctx, proven.id, { lastSignInAt: now }), session: only(opened) };
  });

  const identity = await identityOf(ctx, session, user);
  changeSession(ctx, { token, expiresAt: expiresAt.toISOString(), identity });
  return user;
}
