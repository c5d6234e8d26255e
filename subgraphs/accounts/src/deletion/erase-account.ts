import { defineChore, emit, mails, type Context } from '@parley/kit';
import { eq, inArray, lte } from 'drizzle-orm';
import { forgetLinks } from '../link/link';
import { notifications } from '../notification/notification.table';
import { endAllAccess } from '../session/end-sessions';
import { removeSecondFactor } from '../two-factor/disable-two-factor';
import { retiredKey } from '../user/create-user';
import { lockUser, updateUser } from '../user/update-user';
import { users, type UserRow } from '../user/user.table';
import { obstacleToDeletion } from './deletion.policy';
import { cancelDeletion } from './schedule-deletion';

export const eraseDueAccounts = defineChore('accounts.eraseDueAccounts', async (ctx) => {
  const due = await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(lte(users.deletionDueAt, ctx.clock.now()));

  for (const { id } of due) {
    await ctx.transaction(async () => {
      const user = await lockUser(ctx, id);
      if (!user.deletionDueAt || user.deletionDueAt > ctx.clock.now()) return;
      // They may have been made an owner since they asked.
      if (await obstacleToDeletion(ctx, user)) await cancelDeletion(ctx, id);
      else await erase(ctx, user);
    });
  }
});

/** Every other feature and subgraph erases its share when it hears of this. */
async function erase(ctx: Context, { id, usernameKey, email, previousEmail }: UserRow) {
  await endAllAccess(ctx, id);
  await forgetLinks(ctx, id);
  await removeSecondFactor(ctx, id);
  await ctx.db.delete(notifications).where(eq(notifications.userId, id));
  await ctx.db.delete(mails).where(inArray(mails.recipient, [email, previousEmail ?? email]));

  await updateUser(ctx, id, {
    // No username can hold an underscore, so nobody can take this one or be taken for it.
    username: `deleted_${id.slice(-8)}`,
    usernameKey: retiredKey(ctx, usernameKey),
    firstName: '',
    lastName: '',
    email: '',
    emailKey: id,
    previousEmail: null,
    locale: null,
    passwordHash: null,
    issuer: null,
    subject: null,
    lastSignInAt: null,
    suspensionReason: null,
    deletionDueAt: null,
    deletedAt: ctx.clock.now(),
  });
  await emit(ctx, { type: 'account-deleted', subjectId: id });
}
