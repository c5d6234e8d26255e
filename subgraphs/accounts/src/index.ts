import { subgraphOf } from '@parley/kit';
import { apiKeyFeature } from './api-key';
import { DemoResolver } from './demo/demo.resolver';
import { flagFeature } from './flag';
import { NotificationResolver } from './notification/notification.resolver';
import { notifyOfReport } from './notification/notify-of-report';
import { platformFeature } from './platform';
import { researcherFeature } from './researcher';
import { sessionFeature } from './session';
import { termsFeature } from './terms';
import { userFeature } from './user';
import { vpnFeature } from './vpn';

export * from './api-key';
export * from './flag';
export * from './platform';
export * from './researcher';
export * from './terms';
export * from './user';
export * from './vpn';

export const accounts = subgraphOf('accounts', [
  userFeature,
  sessionFeature,
  apiKeyFeature,
  researcherFeature,
  vpnFeature,
  termsFeature,
  flagFeature,
  platformFeature,
  { resolvers: [NotificationResolver], consumers: [notifyOfReport] },
  { resolvers: [DemoResolver] },
]);
