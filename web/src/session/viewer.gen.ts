/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** `TWO_FACTOR` bars all but setting up a second factor. `TERMS` bars changes until they are accepted. */
export type Hold =
  | 'TERMS'
  | 'TWO_FACTOR';

/** Something that a viewer may do in an organization. */
export type OrganizationAction =
  | 'CREATE_ASSET'
  | 'EDIT_PROFILE'
  | 'MANAGE_GROUPS'
  | 'MANAGE_MEMBERS'
  | 'REQUEST_PLAN'
  | 'TRANSFER_OWNERSHIP'
  | 'VIEW_AUDIT_LOG'
  | 'VIEW_GROUPS'
  | 'VIEW_METRICS'
  | 'VIEW_PLAN'
  | 'VIEW_SINGLE_SIGN_ON'
  | 'VIEW_WALLET';

/** What a plan may include. */
export type PlanFeature =
  | 'AUDIT_LOG'
  | 'BUG_BOUNTY'
  | 'CUSTOM_TERMS'
  | 'CUSTOM_VDP_POLICY'
  | 'DASHBOARD'
  | 'HYPERION'
  | 'PENTEST'
  | 'SINGLE_SIGN_ON'
  | 'VDP'
  | 'VOC';

/** The services of a plan. */
export type PlanPackage =
  | 'BUG_BOUNTY'
  | 'CUSTOM'
  | 'NO_PLAN'
  | 'VDP'
  | 'VOC';

/** The size of a plan. */
export type PlanTier =
  | 'CORPORATE'
  | 'ENTERPRISE'
  | 'PROJECT';

/** The side of the marketplace a user is on. */
export type UserKind =
  | 'ADMIN'
  | 'CUSTOMER'
  | 'RESEARCHER';

export type ViewerQueryVariables = Exact<{
  organizationId: string | number;
}>;


export type ViewerQuery = { viewer: { __typename: 'User', id: string, username: string, kind: UserKind, identityProvider: string | null, managedBy: string | null, locale: string | null, hold: Hold | null, isFirstLogin: boolean | null, deletionDueAt: string | null, avatarUrl: string | null, isUnavailable: boolean | null, canBrowseResearchers: boolean | null } | null, organization: { __typename: 'Organization', id: string, name: string, viewerActions: Array<OrganizationAction>, plan: { __typename: 'Plan', tier: PlanTier, package: PlanPackage, features: Array<PlanFeature>, assetLimit: number } | null } | null, organizations: { __typename: 'OrganizationConnection', totalCount: number | null, nodes: Array<{ __typename: 'Organization', id: string, name: string, viewerActions: Array<OrganizationAction>, plan: { __typename: 'Plan', tier: PlanTier, package: PlanPackage, features: Array<PlanFeature>, assetLimit: number } | null }> } | null };

export type ViewerAccountFragment = { __typename: 'User', id: string, username: string, kind: UserKind, identityProvider: string | null, managedBy: string | null, locale: string | null, hold: Hold | null, isFirstLogin: boolean | null, deletionDueAt: string | null, avatarUrl: string | null, isUnavailable: boolean | null, canBrowseResearchers: boolean | null } & { ' $fragmentName'?: 'ViewerAccountFragment' };

export type ViewerOrganizationFragment = { __typename: 'Organization', id: string, name: string, viewerActions: Array<OrganizationAction>, plan: { __typename: 'Plan', tier: PlanTier, package: PlanPackage, features: Array<PlanFeature>, assetLimit: number } | null } & { ' $fragmentName'?: 'ViewerOrganizationFragment' };

export type SignedInAsQueryVariables = Exact<{ [key: string]: never; }>;


export type SignedInAsQuery = { viewer: { __typename: 'User', id: string } | null };

export const ViewerAccountFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ViewerAccount"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"identityProvider"}},{"kind":"Field","name":{"kind":"Name","value":"managedBy"}},{"kind":"Field","name":{"kind":"Name","value":"locale"}},{"kind":"Field","name":{"kind":"Name","value":"hold"}},{"kind":"Field","name":{"kind":"Name","value":"isFirstLogin"}},{"kind":"Field","name":{"kind":"Name","value":"deletionDueAt"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"isUnavailable"}},{"kind":"Field","name":{"kind":"Name","value":"canBrowseResearchers"}}]}}]} as unknown as DocumentNode<ViewerAccountFragment, unknown>;
export const ViewerOrganizationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ViewerOrganization"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Organization"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"tier"}},{"kind":"Field","name":{"kind":"Name","value":"package"}},{"kind":"Field","name":{"kind":"Name","value":"features"}},{"kind":"Field","name":{"kind":"Name","value":"assetLimit"}}]}}]}}]} as unknown as DocumentNode<ViewerOrganizationFragment, unknown>;
export const ViewerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Viewer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"organizationId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ViewerAccount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"unmask"}}]}]}},{"kind":"Field","name":{"kind":"Name","value":"organization"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"organizationId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ViewerOrganization"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"unmask"}}]}]}},{"kind":"Field","name":{"kind":"Name","value":"organizations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ViewerOrganization"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"unmask"}}]}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ViewerAccount"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"identityProvider"}},{"kind":"Field","name":{"kind":"Name","value":"managedBy"}},{"kind":"Field","name":{"kind":"Name","value":"locale"}},{"kind":"Field","name":{"kind":"Name","value":"hold"}},{"kind":"Field","name":{"kind":"Name","value":"isFirstLogin"}},{"kind":"Field","name":{"kind":"Name","value":"deletionDueAt"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"isUnavailable"}},{"kind":"Field","name":{"kind":"Name","value":"canBrowseResearchers"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ViewerOrganization"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Organization"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"tier"}},{"kind":"Field","name":{"kind":"Name","value":"package"}},{"kind":"Field","name":{"kind":"Name","value":"features"}},{"kind":"Field","name":{"kind":"Name","value":"assetLimit"}}]}}]}}]} as unknown as DocumentNode<ViewerQuery, ViewerQueryVariables>;
export const SignedInAsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SignedInAs"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SignedInAsQuery, SignedInAsQueryVariables>;