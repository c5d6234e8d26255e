/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Something that a viewer may do with an asset. `EDIT` includes changing its status. */
export type AssetAction =
  | 'CHANGE_OWNER'
  | 'DELETE'
  | 'EDIT'
  | 'MANAGE_TEAM';

/** Where an asset runs. */
export type AssetEnvironment =
  | 'DEVELOPMENT'
  | 'PRODUCTION'
  | 'STAGING';

/** An inactive asset takes no new program, and doesn't count towards the plan's limit. */
export type AssetStatus =
  | 'ACTIVE'
  | 'INACTIVE';

/** What kind of thing an asset is. */
export type AssetType =
  | 'ANDROID_APP'
  | 'API'
  | 'CMS'
  | 'CUSTOMER_AREA'
  | 'DATABASE'
  | 'DOMAIN_CONTROLLER'
  | 'E_COMMERCE'
  | 'INFRASTRUCTURE'
  | 'IOS_APP'
  | 'IOT'
  | 'IP_RANGE'
  | 'MARKETPLACE'
  | 'OTHER'
  | 'SAAS'
  | 'SERVER'
  | 'SHOWCASE_WEBSITE'
  | 'WEB_APP';

/** How much an asset matters to its organization. */
export type Criticality =
  | 'CRITICAL'
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM';

export type AssetTable_AssetFragment = { __typename: 'Asset', id: string, title: string, type: AssetType, environment: AssetEnvironment, criticality: Criticality, status: AssetStatus, submittedReportCount: number | null, activeProgramCount: number | null, updatedAt: string, viewerActions: Array<AssetAction> } & { ' $fragmentName'?: 'AssetTable_AssetFragment' };

export const AssetTable_AssetFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AssetTable_asset"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Asset"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"environment"}},{"kind":"Field","name":{"kind":"Name","value":"criticality"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"submittedReportCount"}},{"kind":"Field","name":{"kind":"Name","value":"activeProgramCount"}},{"kind":"Field","name":{"kind":"Name","value":"updatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<AssetTable_AssetFragment, unknown>;