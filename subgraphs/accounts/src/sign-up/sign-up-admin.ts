import { check, Refusal, requireConfirmedPassword, OperatorError, type Context } from '@parley/kit';
import { emailRules, newAccountRules } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineLink } from '../link/link';
import { acceptPassword } from '../password/accept-password';
import { openSession } from '../session/open-session';
import { insertUser, userWithEmail } from '../user/create-user';
import { isActiveUser, users } from '../user/user.table';
import type { AdminAccountInput } from './sign-up.input';

const signUpLink = defineLink('ADMIN_SIGN_UP', z.null());

const hasAdmin = async ({ db }: Context) =>
  (await db.$count(users, and(eq(users.kind, 'ADMIN'), isActiveUser))) > 0;

/** The path of a link that creates the first admin, or nothing once there is one. */
export async function firstAdminPath(ctx: Context) {
  if (await hasAdmin(ctx)) return undefined;
  return pathFor(ctx, null);
}

/** The path of an invitation that the operator hands over, in place of a mail. */
export async function adminInvitationPath(ctx: Context, address: string) {
  const { email } = check(emailRules, { email: address });
  if (await userWithEmail(ctx, email))
    throw new OperatorError('An account already has that address.');
  ctx.log.warn('Admin invitation issued');
  return pathFor(ctx, email);
}

const pathFor = async (ctx: Context, email: string | null) =>
  `/signup/admin/${await signUpLink.issue(ctx, { email, locale: null, details: null })}`;

export async function inviteAdmin(ctx: Context, address: string) {
  const { email } = check(emailRules, { email: address });
  requireConfirmedPassword(ctx);
  await signUpLink.sendFromViewer(ctx, email, null);
}

export async function finishAdminSignUp(ctx: Context, token: string, input: AdminAccountInput) {
  const { email: invited } = await signUpLink.read(ctx, token);
  const { password, ...names } = check(newAccountRules(ctx.config.limits), input);
  const { email } = check(emailRules, { email: invited ?? input.email ?? '' });
  const passwordHash = await acceptPassword(ctx, password, { ...names, email });

  const admin = await signUpLink.redeem(ctx, token, async () => {
    // Each start prints a link, and only one of them all may be used.
    await ctx.lock('admins');
    if (invited === null && (await hasAdmin(ctx))) throw new Refusal('LINK_NOT_FOUND');
    return insertUser(ctx, { ...names, email, kind: 'ADMIN', passwordHash });
  });
  return openSession(ctx, admin);
}
