import {
  badInput,
  check,
  emit,
  newId,
  Refusal,
  requireConfirmedPassword,
  viewerId,
  type Context,
} from '@parley/kit';
import { emailRules, loginKey } from '@parley/schema';
import { z } from 'zod';
import { defineLink, forgetLinks, known } from '../link/link';
import { unlinkEveryProvider } from '../single-sign-on/unlink';
import { claimEmail } from '../user/create-user';
import { mailUser } from '../user/mail-user';
import { lockUser, updateUser } from '../user/update-user';
import { loadViewerWithPassword } from '../user/viewer';
import { emailChangedMail } from './email.mail';

const changeLink = defineLink('EMAIL_CHANGE', z.null());

export async function requestEmailChange(ctx: Context, address: string) {
  const user = await loadViewerWithPassword(ctx);
  const { email } = check(emailRules, { email: address });
  if (loginKey(email) === user.emailKey) throw badInput({ path: 'email', code: 'UNCHANGED' });
  requireConfirmedPassword(ctx);
  await changeLink.sendFromViewer(ctx, email, null);
}

/** It takes the asker's session too, or a slip in the address would give a stranger the account. */
export function confirmEmailChange(ctx: Context, token: string) {
  return changeLink.redeem(ctx, token, async ({ userId, email }) => {
    if (userId !== viewerId(ctx)) throw new Refusal('FORBIDDEN');
    await changeEmail(ctx, userId, known(email));
    await unlinkEveryProvider(ctx, userId);
  });
}

/** Links that went to the old address stop working. */
export function changeEmail(ctx: Context, userId: string, email: string) {
  return ctx.transaction(async () => {
    const before = await lockUser(ctx, userId);
    await claimEmail(ctx, email);
    const after = await updateUser(ctx, userId, { email, emailKey: loginKey(email) });
    await forgetLinks(ctx, userId);
    // Not left to a consumer: by the time one ran, nothing would remember the old address.
    await mailUser(ctx, { key: newId('old'), user: before }, emailChangedMail, after);
    await emit(ctx, { type: 'email-changed', subjectId: userId });
  });
}
