/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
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

export type AssetPagesQueryVariables = Exact<{
  id: string | number;
}>;


export type AssetPagesQuery = { asset: { __typename: 'Asset', id: string, title: string, type: AssetType, environment: AssetEnvironment, status: AssetStatus, viewerActions: Array<AssetAction> } | null };


export const AssetPagesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AssetPages"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"asset"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"environment"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]}}]} as unknown as DocumentNode<AssetPagesQuery, AssetPagesQueryVariables>;