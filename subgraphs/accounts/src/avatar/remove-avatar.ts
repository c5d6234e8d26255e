import { defineJob, viewerId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { lockUser } from '../user/update-user';
import { avatars } from './avatar.table';

/** A job, so that the bytes go only if their row has gone, and go even after a crash. */
export const removeAvatarFile = defineJob(
  'accounts.removeAvatarFile',
  z.object({ fileKey: z.string() }),
  ({ files }, { fileKey }) => files.remove(fileKey),
);

export async function discardAvatar(ctx: Context, userId: string) {
  const [old] = await ctx.db.delete(avatars).where(eq(avatars.userId, userId)).returning();
  if (old) await removeAvatarFile.enqueue(ctx, { fileKey: old.fileKey });
}

export function removeAvatar(ctx: Context) {
  return ctx.transaction(async () => {
    const user = await lockUser(ctx, viewerId(ctx));
    await discardAvatar(ctx, user.id);
    return user;
  });
}
