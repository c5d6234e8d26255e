import { everyone, found, handleCommand, pictureType, signedIn, type Context } from '@parley/kit';
import { commands } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { visibleAvatars } from './avatar.policy';
import { avatars } from './avatar.table';
import { setAvatar } from './set-avatar';

async function locateAvatar(ctx: Context, { id }: { id: string }) {
  const located = await ctx.db
    .select({ fileKey: avatars.fileKey, size: avatars.size })
    .from(avatars)
    .where(and(visibleAvatars(ctx), eq(avatars.id, id)));
  return { ...found(located), type: pictureType };
}

export const avatarCommands = [
  handleCommand(commands.setAvatar, signedIn('API_WRITE'), setAvatar),
  handleCommand(commands.locateAvatar, everyone, locateAvatar),
];
