/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A new asset. By default, a web application in production, of medium criticality. */
export type AssetCreateInput = {
  /** How much it matters. */
  criticality?: Criticality | null | undefined;
  /** At most 10000 characters of Markdown. */
  description?: string | null | undefined;
  /** Where it runs. */
  environment?: AssetEnvironment | null | undefined;
  /** The user ids of the members to put on its team, beside its owner. Needs a session. */
  memberIds?: Array<string | number> | null | undefined;
  /** Addresses without a path, read as `targets` are. */
  monitoringPerimeters?: Array<string> | null | undefined;
  /** The organization that it belongs to. */
  organizationId: string | number;
  /** At most 500 URLs, domains, wildcard domains, IP addresses or ranges; for an app, a device or `OTHER`, store ids, URLs or names. Each string may be a pasted list. An error names each wrong `entry`. */
  targets?: Array<string> | null | undefined;
  /** One line of at most 100 characters. */
  title: string;
  /** Its kind, which decides what its targets may be. */
  type?: AssetType | null | undefined;
};

/** Where an asset runs. */
export type AssetEnvironment =
  | 'DEVELOPMENT'
  | 'PRODUCTION'
  | 'STAGING';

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

export type AssetCreateMutationVariables = Exact<{
  input: AssetCreateInput;
}>;


export type AssetCreateMutation = { assetCreate: { __typename: 'Asset', id: string } };


export const AssetCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AssetCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"AssetCreateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assetCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<AssetCreateMutation, AssetCreateMutationVariables>;