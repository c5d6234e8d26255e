import type { Feature } from '@parley/kit';
import { eraseIdentities } from './identity';
import { identityViews } from './identity.views';
import { OrganizationSignOnResolver } from './organization-sign-on.resolver';
import { SingleSignOnResolver } from './single-sign-on.resolver';

export const singleSignOnFeature: Feature = {
  resolvers: [SingleSignOnResolver, OrganizationSignOnResolver],
  views: identityViews,
  consumers: [eraseIdentities],
};
