import type { Feature } from '@parley/kit';
import { AssetResolver } from './asset.resolver';
import { assetViews } from './asset.views';

export { createAsset } from './create-asset';

export const assetFeature: Feature = { resolvers: [AssetResolver], views: assetViews };
