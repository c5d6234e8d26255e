import { check, emit, OperatorError, present, Refusal, type Context } from '@parley/kit';
import { emailRules, passwordResetRules, type Locale } from '@parley/schema';
import { z } from 'zod';
import { defineLink, forgetLinks, known } from '../link/link';
import { endAllAccess } from '../session/end-sessions';
import { unlinkEveryProvider } from '../single-sign-on/unlink';
import { forgetWrongPasswords } from '../tally/limit-guessing';
import { loadUser } from '../user/load-user';
import { updateUser } from '../user/update-user';
import type { UserRow } from '../user/user.table';
import { acceptPassword } from './accept-password';

const resetLink = defineLink('PASSWORD_RESET', z.null());

export async function requestPasswordReset(ctx: Context, address: string, locale: Locale) {
  const { email } = check(emailRules, { email: address });
  await resetLink.send(ctx, { email, locale, details: null });
}

/** The path of a link that the operator hands over, in place of a mail. */
export async function passwordResetPath(ctx: Context, { id, email, locale, issuer }: UserRow) {
  if (issuer !== null) throw new OperatorError('That account signs in through another platform.');
  const token = await resetLink.issue(ctx, { email, locale, userId: id, details: null });
  ctx.log.warn({ userId: id }, 'Password reset link issued');
  return `/reset/password/${token}`;
}

/** It signs nobody in, so a mailbox alone never gets past a second factor. */
export async function resetPassword(ctx: Context, token: string, chosen: string) {
  const { userId } = await resetLink.read(ctx, token);
  const { password } = check(passwordResetRules(ctx.config.limits), { password: chosen });
  const passwordHash = await acceptPassword(
    ctx,
    password,
    present(await loadUser(ctx, known(userId))),
  );

  await resetLink.redeem(ctx, token, async (link) => {
    const user = await updateUser(ctx, known(link.userId), { passwordHash });
    // The address may have changed while the link's mail was being written.
    if (user.email !== link.email) throw new Refusal('LINK_NOT_FOUND');
    await forgetLinks(ctx, user.id);
    await unlinkEveryProvider(ctx, user.id);
    await endAllAccess(ctx, user.id);
    await forgetWrongPasswords(ctx, user);
    await emit(ctx, { type: 'password-changed', subjectId: user.id });
  });
}
