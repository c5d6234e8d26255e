import { isDeepStrictEqual } from 'node:util';
import { check, emit, type Context } from '@parley/kit';
import { assetRules, type AssetDetails, type AssetStatus } from '@parley/schema';
import { requireRoomForAsset } from './asset-limit';
import { about, changeAsset, saveAsset } from './change-asset';

/** A field that is left out, or null, stays as it is. */
export type AssetChanges = { [Field in keyof AssetDetails]?: AssetDetails[Field] | null };

export const withChanges = (details: AssetDetails, changes: AssetChanges) => ({
  ...details,
  ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value != null)),
});

export function editAsset(ctx: Context, id: string, changes: AssetChanges) {
  return changeAsset(ctx, id, 'EDIT', async (asset) => {
    const details = check(assetRules, withChanges(asset, changes));
    if (isDeepStrictEqual({ ...asset, ...details }, asset)) return asset;

    await emit(ctx, { type: 'asset-updated', ...about(asset) });
    return saveAsset(ctx, id, details);
  });
}

export function setAssetStatus(ctx: Context, id: string, status: AssetStatus) {
  return changeAsset(ctx, id, 'EDIT', async (asset) => {
    if (asset.status === status) return asset;
    if (status === 'ACTIVE') await requireRoomForAsset(ctx, asset.organizationId);

    const type = status === 'ACTIVE' ? 'asset-activated' : 'asset-deactivated';
    await emit(ctx, { type, ...about(asset) });
    return saveAsset(ctx, id, { status });
  });
}
