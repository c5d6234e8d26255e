import type { Feature } from '@parley/kit';
import { DomainResolver } from './domain.resolver';
import { ProviderResolver } from './provider.resolver';
import { OrganizationSignOnResolver, SettingsResolver } from './settings.resolver';
import { singleSignOnViews } from './single-sign-on.views';

export { addDomain } from './add-domain';
export { approveDomain } from './verify-domain';

export const singleSignOnFeature: Feature = {
  resolvers: [OrganizationSignOnResolver, SettingsResolver, ProviderResolver, DomainResolver],
  views: singleSignOnViews,
};
