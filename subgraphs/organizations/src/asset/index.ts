import type { Feature } from '@parley/kit';
import { AssetResolver, OrganizationAssetsResolver } from './asset.resolver';
import { Asset } from './asset.type';
import { assetViews } from './asset.views';
import { AssetMemberResolver } from './team/asset-member.resolver';
import { AssetTeamResolver } from './team/asset-team.resolver';

export { createAsset } from './create-asset';
export { setAssetStatus } from './edit-asset';
export { changeAssetOwner } from './team/change-team';

export const assetFeature: Feature = {
  resolvers: [AssetResolver, AssetTeamResolver, AssetMemberResolver, OrganizationAssetsResolver],
  entities: [Asset],
  views: assetViews,
};
