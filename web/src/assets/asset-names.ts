import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { AssetEnvironment, AssetStatus, AssetType, Criticality } from '@parley/schema';

export const assetTypeNames: Record<AssetType, MessageDescriptor> = {
  WEB_APP: msg`Web application`,
  API: msg`API`,
  ANDROID_APP: msg`Android app`,
  IOS_APP: msg`iOS app`,
  CMS: msg`CMS`,
  CUSTOMER_AREA: msg`Customer area`,
  DATABASE: msg`Database`,
  DOMAIN_CONTROLLER: msg`Domain controller`,
  E_COMMERCE: msg`E-commerce site`,
  INFRASTRUCTURE: msg`Infrastructure`,
  IOT: msg`IoT device`,
  IP_RANGE: msg`IP range`,
  MARKETPLACE: msg`Marketplace`,
  SAAS: msg`SaaS`,
  SERVER: msg`Server`,
  SHOWCASE_WEBSITE: msg`Showcase website`,
  OTHER: msg`Other`,
};

export const environmentNames: Record<AssetEnvironment, MessageDescriptor> = {
  PRODUCTION: msg`Production`,
  STAGING: msg`Staging`,
  DEVELOPMENT: msg`Development`,
};

export const criticalityNames: Record<Criticality, MessageDescriptor> = {
  LOW: msg`Low`,
  MEDIUM: msg`Medium`,
  HIGH: msg`High`,
  CRITICAL: msg`Critical`,
};

export const assetStatusNames: Record<AssetStatus, MessageDescriptor> = {
  ACTIVE: msg({ message: 'Active', context: 'asset' }),
  INACTIVE: msg({ message: 'Inactive', context: 'asset' }),
};

export const assetStatusSummaries: Record<AssetStatus, MessageDescriptor> = {
  ACTIVE: msg`An active asset takes new programs, and counts towards the plan’s limit.`,
  INACTIVE: msg`An inactive asset takes no new program, and doesn’t count towards the plan’s limit. Its present programs go on.`,
};
