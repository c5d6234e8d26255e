import { emit, found, viewerId, wakeSubscribers, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { lockUser } from '../user/update-user';
import { apiKeys } from './api-key.table';

export function revokeApiKey(ctx: Context, id: string) {
  return ctx.transaction(async () => {
    const { id: userId } = await lockUser(ctx, viewerId(ctx));
    const isTheirs = and(eq(apiKeys.id, id), eq(apiKeys.userId, userId));
    const revoked = found(await ctx.db.delete(apiKeys).where(isTheirs).returning());

    await wakeSubscribers(ctx, [userId]);
    await emit(ctx, { type: 'api-key-revoked', subjectId: userId, apiKeyId: id });
    return revoked;
  });
}
