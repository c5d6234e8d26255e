import { badInput, check, emit, requireConfirmedPassword, type Context } from '@parley/kit';
import { emailRules } from '@parley/schema';
import { z } from 'zod';
import { defineLink, forgetLinks, known } from '../link/link';
import { claimEmail } from '../user/create-user';
import { lockUser, updateUser } from '../user/update-user';
import { loginKey } from '../user/user.table';
import { loadViewerWithPassword } from '../user/viewer';

const changeLink = defineLink('EMAIL_CHANGE', z.null());

export async function requestEmailChange(ctx: Context, address: string) {
  const user = await loadViewerWithPassword(ctx);
  const { email } = check(emailRules, { email: address });
  if (loginKey(email) === user.emailKey) throw badInput({ path: 'email', code: 'UNCHANGED' });
  requireConfirmedPassword(ctx);
  await changeLink.sendFor(ctx, user, null, email);
}

export function confirmEmailChange(ctx: Context, token: string) {
  return changeLink.redeem(ctx, token, (link) =>
    changeEmail(ctx, known(link.userId), known(link.email)),
  );
}

/** Links that went to the old address stop working. */
export function changeEmail(ctx: Context, userId: string, email: string) {
  return ctx.transaction(async () => {
    const { email: previousEmail } = await lockUser(ctx, userId);
    await claimEmail(ctx, email);
    await updateUser(ctx, userId, { email, emailKey: loginKey(email), previousEmail });
    await forgetLinks(ctx, userId);
    await emit(ctx, { type: 'email-changed', subjectId: userId });
  });
}
