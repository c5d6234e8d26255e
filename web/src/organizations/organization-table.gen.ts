/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A currency. None is ever converted. */
export type Currency =
  | 'EUR'
  | 'USD';

/** A member's role in an organization, from least to most. Each includes those before it. */
export type MemberRole =
  | 'ASSET_MANAGER'
  | 'DEVELOPER'
  | 'MANAGER'
  | 'OWNER'
  | 'SECURITY_ANALYST';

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

export type OrganizationTable_OrganizationFragment = { __typename: 'Organization', id: string, name: string, logoUrl: string | null, createdAt: string | null, viewerRole: MemberRole | null, plan: { __typename: 'Plan', tier: PlanTier, package: PlanPackage } | null, wallets: Array<{ __typename: 'Wallet', id: string, balance: { __typename: 'Money', amount: number, currency: Currency } }> | null } & { ' $fragmentName'?: 'OrganizationTable_OrganizationFragment' };

export const OrganizationTable_OrganizationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OrganizationTable_organization"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Organization"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"logoUrl"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerRole"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"tier"}},{"kind":"Field","name":{"kind":"Name","value":"package"}}]}},{"kind":"Field","name":{"kind":"Name","value":"wallets"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"balance"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]}}]}}]} as unknown as DocumentNode<OrganizationTable_OrganizationFragment, unknown>;