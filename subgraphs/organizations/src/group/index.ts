import type { Feature } from '@parley/kit';
import { GroupResolver } from './group.resolver';
import { groupViews } from './group.views';
import { OrganizationGroupsResolver } from './organization-groups.resolver';
import { forgetPicks } from './pick-researchers';

export { addToGroup } from './pick-researchers';
export { createGroup } from './save-group';

export const groupFeature: Feature = {
  resolvers: [GroupResolver, OrganizationGroupsResolver],
  views: groupViews,
  consumers: [forgetPicks],
};
