import { subgraphOf } from '@parley/kit';
import { sections } from './accounts.sections';
import { apiKeyFeature } from './api-key';
import { archiveFeature } from './archive';
import { deletionFeature } from './deletion';
import { DemoResolver } from './demo/demo.resolver';
import { EmailResolver } from './email/email.resolver';
import { flagFeature } from './flag';
import { integrationNewsFeature } from './integration-news';
import { ProfileKudosResolver, UserKudosResolver } from './kudos/kudos.resolver';
import { linkFeature } from './link';
import { notificationFeature } from './notification';
import { organizationNewsFeature } from './organization-news';
import { passwordFeature } from './password';
import { platformFeature } from './platform';
import { moneyNewsFeature } from './money-news';
import { programNewsFeature } from './program-news';
import { reportNewsFeature } from './report-news';
import { researcherFeature } from './researcher';
import { sessionFeature } from './session';
import { signUpFeature } from './sign-up';
import { singleSignOnFeature } from './single-sign-on';
import { termsFeature } from './terms';
import { twoFactorFeature } from './two-factor';
import { userFeature } from './user';
import { userAdminFeature } from './user-admin';
import { vpnFeature } from './vpn';

export * from './api-key';
export * from './flag';
export * from './notification';
export * from './platform';
export * from './researcher';
export * from './session';
export * from './sign-up';
export * from './terms';
export * from './user';
export * from './user-admin';
export * from './vpn';

export const accounts = subgraphOf('accounts', [
  userFeature,
  linkFeature,
  signUpFeature,
  sessionFeature,
  passwordFeature,
  { resolvers: [EmailResolver] },
  twoFactorFeature,
  singleSignOnFeature,
  deletionFeature,
  userAdminFeature,
  apiKeyFeature,
  researcherFeature,
  { resolvers: [UserKudosResolver, ProfileKudosResolver] },
  vpnFeature,
  termsFeature,
  flagFeature,
  platformFeature,
  notificationFeature,
  reportNewsFeature,
  programNewsFeature,
  organizationNewsFeature,
  moneyNewsFeature,
  integrationNewsFeature,
  archiveFeature,
  { sections },
  { resolvers: [DemoResolver] },
]);
