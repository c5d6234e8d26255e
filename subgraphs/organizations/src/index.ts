import { handleCommand, service, type Subgraph } from '@parley/kit';
import { commands } from '@parley/schema';
import { AssetResolver } from './asset/asset.resolver';
import { assetViews } from './asset/asset.views';
import { removeDeletedUser } from './member/remove-deleted-user';
import { foundOrganization } from './organization/found-organization';
import { OrganizationResolver } from './organization/organization.resolver';
import { Organization } from './organization/organization.type';
import { organizationViews } from './organization/organization.views';

export { createAsset } from './asset/create-asset';
export { addMember } from './member/add-member';
export { createOrganization } from './organization/create-organization';

export const organizations: Subgraph = {
  name: 'organizations',
  resolvers: [OrganizationResolver, AssetResolver],
  entities: [Organization],
  views: [...organizationViews, ...assetViews],
  commands: [handleCommand(commands.foundOrganization, service, foundOrganization)],
  consumers: [removeDeletedUser],
};
