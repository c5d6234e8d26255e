import { viewerId, type Context } from '@parley/kit';
import { assetRoles } from '@parley/schema/views';
import { eq, inArray } from 'drizzle-orm';
import { assets } from './asset.table';

export function visibleAssets(ctx: Context) {
  const accessible = ctx.db
    .select({ id: assetRoles.assetId })
    .from(assetRoles)
    .where(eq(assetRoles.userId, viewerId(ctx)));
  return inArray(assets.id, accessible);
}
