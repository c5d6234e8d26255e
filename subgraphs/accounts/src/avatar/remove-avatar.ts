import { defineFileRemoval, viewerId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { lockUser } from '../user/update-user';
import { avatars } from './avatar.table';

export const removeAvatarFile = defineFileRemoval('accounts.removeAvatarFile');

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
