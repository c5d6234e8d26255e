import { buffer } from 'node:stream/consumers';
import { limitRepeats, only, storePicture, viewerId, type Context } from '@parley/kit';
import { lockUser } from '../user/update-user';
import { avatars, avatarUrl } from './avatar.table';
import { discardAvatar } from './remove-avatar';

export async function setAvatar(ctx: Context, upload: { fileKey: string }) {
  await limitRepeats(ctx, 'avatar');
  return storeAvatar(ctx, await buffer(await ctx.files.read(upload.fileKey)));
}

export function storeAvatar(ctx: Context, image: Buffer) {
  const userId = viewerId(ctx);
  return storePicture(ctx, image, 'portrait', (file) =>
    ctx.transaction(async () => {
      await lockUser(ctx, userId);
      await discardAvatar(ctx, userId);
      const stored = await ctx.db
        .insert(avatars)
        .values({ userId, ...file })
        .returning();
      return { avatarUrl: avatarUrl(only(stored).id) };
    }),
  );
}
