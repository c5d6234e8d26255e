import { loader, planOf, Refusal, type Context } from '@parley/kit';
import { and, count, eq, inArray, isNull } from 'drizzle-orm';
import { assets } from './asset.table';

const loadCount = loader(({ db }, ids) =>
  db
    .select({ id: assets.organizationId, count: count() })
    .from(assets)
    .where(
      and(
        inArray(assets.organizationId, ids),
        eq(assets.status, 'ACTIVE'),
        isNull(assets.deletedAt),
      ),
    )
    .groupBy(assets.organizationId),
);

export const activeAssetCount = async (ctx: Context, organizationId: string) =>
  (await loadCount(ctx, organizationId))?.count ?? 0;

/** Call it under the organization's lock, or two changes could both take the last place. */
export async function requireRoomForAsset(ctx: Context, organizationId: string) {
  const limit = (await planOf(ctx, organizationId))?.assetLimit ?? 0;
  if ((await activeAssetCount(ctx, organizationId)) >= limit) {
    throw new Refusal('ASSET_LIMIT_REACHED');
  }
}
