import { handleCommand, service, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { foundOrganization } from './found-organization';
import { OrganizationResolver } from './organization.resolver';
import { Organization } from './organization.type';
import { organizationViews } from './organization.views';

export { createOrganization } from './create-organization';
export { updateOrganization } from './update-organization';

export const organizationFeature: Feature = {
  resolvers: [OrganizationResolver],
  entities: [Organization],
  views: organizationViews,
  commands: [handleCommand(commands.foundOrganization, service, foundOrganization)],
};
