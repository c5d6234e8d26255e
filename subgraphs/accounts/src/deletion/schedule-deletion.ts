import { days, emit, later, Refusal, requireConfirmedPassword, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { endAllSessions } from '../session/end-sessions';
import { lockUser, updateUser } from '../user/update-user';
import type { UserRow } from '../user/user.table';
import { loadViewer } from '../user/viewer';
import { obstacleToDeletion } from './deletion.policy';

const deletionLink = defineLink('ACCOUNT_DELETION', z.null());

export async function requestDeletion(ctx: Context) {
  const user = await loadViewer(ctx);
  await requireDeletable(ctx, user);
  requireConfirmedPassword(ctx);
  await deletionLink.sendFromViewer(ctx, user.email, null);
}

/** Returns when the account will be deleted. */
export function confirmDeletion(ctx: Context, token: string) {
  return deletionLink.redeem(ctx, token, async ({ userId }) => {
    const user = await lockUser(ctx, known(userId));
    await requireDeletable(ctx, user);

    const deletionDueAt = later(ctx.clock.now(), days(limits.deletionDays));
    await updateUser(ctx, user.id, { deletionDueAt });
    await endAllSessions(ctx, user.id);
    await emit(ctx, { type: 'account-deletion-scheduled', subjectId: user.id });
    return deletionDueAt;
  });
}

export function cancelDeletion(ctx: Context, userId: string) {
  return ctx.transaction(async () => {
    const user = await lockUser(ctx, userId);
    if (!user.deletionDueAt) return user;
    await emit(ctx, { type: 'account-deletion-cancelled', subjectId: userId });
    return updateUser(ctx, userId, { deletionDueAt: null });
  });
}

async function requireDeletable(ctx: Context, user: UserRow) {
  if (user.deletionDueAt) throw new Refusal('ALREADY_HANDLED');
  const obstacle = await obstacleToDeletion(ctx, user);
  if (obstacle) throw new Refusal(obstacle);
}
