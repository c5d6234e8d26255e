import { only, type Context } from '@parley/kit';
import { assetMembers, assets } from './asset.table';

interface NewAsset {
  organizationId: string;
  title: string;
  memberIds?: string[];
}

export function createAsset(ctx: Context, { memberIds = [], ...input }: NewAsset) {
  return ctx.transaction(async () => {
    const created = await ctx.db
      .insert(assets)
      .values({ ...input, createdAt: ctx.clock.now() })
      .returning();
    const asset = only(created);
    for (const userId of memberIds) {
      await ctx.db.insert(assetMembers).values({ assetId: asset.id, userId });
    }
    return asset;
  });
}
