// What describes an asset. These values are stored: add, never rename.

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

export const assetEnvironments = ['PRODUCTION', 'STAGING', 'DEVELOPMENT'] as const;
export type AssetEnvironment = (typeof assetEnvironments)[number];

export const criticalities = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'] as const;
export type Criticality = (typeof criticalities)[number];

export const assetStatuses = ['ACTIVE', 'INACTIVE'] as const;
export type AssetStatus = (typeof assetStatuses)[number];
