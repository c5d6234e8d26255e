// What describes an asset. These values are stored: add, never rename.

import { outranks, type MemberRole } from './roles';

export const assetTypes = [
  'WEB_APP',
  'API',
  'ANDROID_APP',
  'IOS_APP',
  'CMS',
  'CUSTOMER_AREA',
  'DATABASE',
  'DOMAIN_CONTROLLER',
  'E_COMMERCE',
  'INFRASTRUCTURE',
  'IOT',
  'IP_RANGE',
  'MARKETPLACE',
  'SAAS',
  'SERVER',
  'SHOWCASE_WEBSITE',
  'OTHER',
] as const;
export type AssetType = (typeof assetTypes)[number];

const offNetworkTypes: AssetType[] = ['ANDROID_APP', 'IOS_APP', 'IOT', 'OTHER'];

/** Whether its targets must be addresses. The others also take a store id or a name. */
export const isOnNetwork = (type: AssetType) => !offNetworkTypes.includes(type);

export const assetEnvironments = ['PRODUCTION', 'STAGING', 'DEVELOPMENT'] as const;
export type AssetEnvironment = (typeof assetEnvironments)[number];

export const criticalities = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'] as const;
export type Criticality = (typeof criticalities)[number];

export const assetStatuses = ['ACTIVE', 'INACTIVE'] as const;
export type AssetStatus = (typeof assetStatuses)[number];

export const assetSortFields = [
  'TITLE',
  'TYPE',
  'ENVIRONMENT',
  'CRITICALITY',
  'STATUS',
  'SUBMITTED_REPORTS',
  'ACTIVE_PROGRAMS',
  'UPDATED_AT',
] as const;
export type AssetSortField = (typeof assetSortFields)[number];

/** On their asset and in its programs, an owner has at least this role. */
export const leastOwnerRole = 'ASSET_MANAGER';

export const roleAsOwner = (role: MemberRole) =>
  outranks(role, leastOwnerRole) ? role : leastOwnerRole;
