import { badInput, check, emit, type Context } from '@parley/kit';
import { passwordChangeRules } from '@parley/schema';
import { z } from 'zod';
import { defineLink, forgetLinks, known } from '../link/link';
import { knowsPassword } from '../session/confirm-password';
import { endOtherSessions } from '../session/end-sessions';
import { renewToken } from '../session/session-token';
import { updateUser } from '../user/update-user';
import { loadViewerWithPassword } from '../user/viewer';
import { acceptPassword } from './accept-password';

const changeLink = defineLink('PASSWORD_CHANGE', z.object({ passwordHash: z.string() }));

export async function requestPasswordChange(
  ctx: Context,
  input: { currentPassword: string; newPassword: string },
) {
  const user = await loadViewerWithPassword(ctx);
  const { currentPassword, newPassword } = check(passwordChangeRules(ctx.config.limits), input);
  if (!(await knowsPassword(ctx, user, currentPassword))) {
    throw badInput({ path: 'currentPassword', code: 'WRONG_PASSWORD' });
  }
  if (newPassword === currentPassword) throw badInput({ path: 'newPassword', code: 'UNCHANGED' });

  const passwordHash = await acceptPassword(ctx, newPassword, user, 'newPassword');
  await changeLink.sendFromViewer(ctx, user.email, { passwordHash });
}

export async function confirmPasswordChange(ctx: Context, token: string) {
  const holderId = await changeLink.redeem(ctx, token, async ({ userId, details }) => {
    const user = await updateUser(ctx, known(userId), details);
    await forgetLinks(ctx, user.id);
    await endOtherSessions(ctx, user.id);
    await emit(ctx, { type: 'password-changed', subjectId: user.id });
    return user.id;
  });
  // A link of one's own must not renew someone else's copied cookie.
  if (holderId === ctx.identity?.userId) await renewToken(ctx);
}
