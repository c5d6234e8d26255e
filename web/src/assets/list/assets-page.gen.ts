/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { AssetTable_AssetFragment } from './asset-table.gen';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Where an asset runs. */
export type AssetEnvironment =
  | 'DEVELOPMENT'
  | 'PRODUCTION'
  | 'STAGING';

/** Narrows a list of assets. All its fields must hold. An empty list narrows nothing. */
export type AssetFilter = {
  /** Any of these criticalities. */
  criticalities?: Array<Criticality> | null | undefined;
  /** Any of these environments. */
  environments?: Array<AssetEnvironment> | null | undefined;
  /** Only this organization's. */
  organizationId?: string | number | null | undefined;
  /** Words that must each appear in the title, description or targets. */
  search?: string | null | undefined;
  /** Only the active ones, or only the inactive. */
  status?: AssetStatus | null | undefined;
  /** Any of these types. */
  types?: Array<AssetType> | null | undefined;
};

/** The order of a list of assets. Ties go by title. */
export type AssetSort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** Types go by their enum's names. Environments and criticalities go in its order. */
  field: AssetSortField;
};

/** What assets are sorted by. */
export type AssetSortField =
  | 'ACTIVE_PROGRAMS'
  | 'CRITICALITY'
  | 'ENVIRONMENT'
  | 'STATUS'
  | 'SUBMITTED_REPORTS'
  | 'TITLE'
  | 'TYPE'
  | 'UPDATED_AT';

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

/** Which end comes first. */
export type SortDirection =
  | 'ASCENDING'
  | 'DESCENDING';

export type AssetsPageQueryVariables = Exact<{
  filter?: AssetFilter | null | undefined;
  sort?: AssetSort | null | undefined;
  after?: string | null | undefined;
}>;


export type AssetsPageQuery = { assets: { __typename: 'AssetConnection', totalCount: number | null, nodes: Array<(
      { __typename: 'Asset', id: string }
      & { ' $fragmentRefs'?: { 'AssetTable_AssetFragment': AssetTable_AssetFragment } }
    )>, pageInfo: { __typename: 'PageInfo', hasNextPage: boolean, endCursor: string | null } } | null };


export const AssetsPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AssetsPage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"AssetFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sort"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"AssetSort"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assets"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"20"}},{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sort"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"AssetTable_asset"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AssetTable_asset"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Asset"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"environment"}},{"kind":"Field","name":{"kind":"Name","value":"criticality"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"submittedReportCount"}},{"kind":"Field","name":{"kind":"Name","value":"activeProgramCount"}},{"kind":"Field","name":{"kind":"Name","value":"updatedAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<AssetsPageQuery, AssetsPageQueryVariables>;