import { subgraphOf } from '@parley/kit';
import { assetFeature } from './asset';
import { auditFeature } from './audit';
import { groupFeature } from './group';
import { invitationFeature } from './invitation';
import { logoFeature } from './logo';
import { memberFeature } from './member';
import { organizationFeature } from './organization';
import { sections } from './organizations.sections';
import { planFeature } from './plan';
import { singleSignOnFeature } from './single-sign-on';
import { webhookFeature } from './webhook';

export { catchUp as catchUpAuditLog } from './audit/record-events';
export * from './asset';
export * from './audit';
export * from './group';
export * from './invitation';
export * from './logo';
export * from './member';
export * from './organization';
export * from './plan';
export * from './single-sign-on';
export * from './webhook';

// A view uses only those of the features before its own.
export const organizations = subgraphOf('organizations', [
  organizationFeature,
  logoFeature,
  planFeature,
  memberFeature,
  invitationFeature,
  assetFeature,
  webhookFeature,
  groupFeature,
  singleSignOnFeature,
  auditFeature,
  { sections },
]);
