import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { limitRepeats, only, Refusal, viewerId, type Context } from '@parley/kit';
import { lockUser } from '../user/update-user';
import { avatars, avatarUrl } from './avatar.table';
import { encodeAvatar } from './encode-avatar';
import { discardAvatar } from './remove-avatar';

export async function setAvatar(ctx: Context, upload: { fileKey: string }) {
  await limitRepeats(ctx, 'avatar');
  return storeAvatar(ctx, await buffer(await ctx.files.read(upload.fileKey)));
}

export async function storeAvatar(ctx: Context, image: Buffer) {
  const userId = viewerId(ctx);
  const file = await ctx.files.put(Readable.from([await encodeAvatar(image)]));
  try {
    return await ctx.transaction(async () => {
      await lockUser(ctx, userId);
      await discardAvatar(ctx, userId);
      const stored = await ctx.db
        .insert(avatars)
        .values({ userId, ...file })
        .returning();
      return { avatarUrl: avatarUrl(only(stored).id) };
    });
  } catch (error) {
    // After any other failure the row may have been committed, so then its bytes must stay.
    if (error instanceof Refusal) await ctx.files.remove(file.fileKey);
    throw error;
  }
}
