import type { Context } from '@parley/kit';
import type { Identity } from '@parley/schema';
import { and, eq, gt, isNull, or } from 'drizzle-orm';
import { holdOn } from '../session/hold';
import { isWorthNoting } from '../session/last-use';
import { digest } from '../token';
import { isActiveUser, users } from '../user/user.table';
import { apiKeys } from './api-key.table';

export async function authenticateKey(ctx: Context, token: string): Promise<Identity | null> {
  const now = ctx.clock.now();
  const isCurrent = or(isNull(apiKeys.expiresAt), gt(apiKeys.expiresAt, now));
  const [match] = await ctx.db
    .select({ key: apiKeys, user: users })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.userId))
    .where(and(eq(apiKeys.tokenHash, digest(token)), isCurrent, isActiveUser));
  if (!match) return null;

  const { key, user } = match;
  if (isWorthNoting(key.lastUsedAt, now)) {
    await ctx.db.update(apiKeys).set({ lastUsedAt: now }).where(eq(apiKeys.id, key.id));
  }
  return {
    userId: user.id,
    credential: { kind: 'API_KEY', id: key.id },
    scopes: key.scopes,
    passwordConfirmedAt: null,
    hold: await holdOn(ctx, user, 'API_KEY'),
  };
}
