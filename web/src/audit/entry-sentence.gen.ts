/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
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

export type EntrySentence_EntryFragment = { __typename: 'AuditEntry', id: string, action: string, isActorErased: boolean, actor: { __typename: 'User', id: string, username: string } | null, context: { __typename: 'AuditContext', isOnActor: boolean | null, name: string | null, role: MemberRole | null, previousRole: MemberRole | null, tier: PlanTier | null, package: PlanPackage | null, domain: string | null, inviteeEmail: string | null, user: { __typename: 'User', id: string, username: string } | null, asset: { __typename: 'Asset', id: string } | null, report: { __typename: 'Report', id: string } | null } } & { ' $fragmentName'?: 'EntrySentence_EntryFragment' };

export const EntrySentence_EntryFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EntrySentence_entry"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AuditEntry"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"isActorErased"}},{"kind":"Field","name":{"kind":"Name","value":"actor"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}},{"kind":"Field","name":{"kind":"Name","value":"context"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isOnActor"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"previousRole"}},{"kind":"Field","name":{"kind":"Name","value":"tier"}},{"kind":"Field","name":{"kind":"Name","value":"package"}},{"kind":"Field","name":{"kind":"Name","value":"domain"}},{"kind":"Field","name":{"kind":"Name","value":"inviteeEmail"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}},{"kind":"Field","name":{"kind":"Name","value":"asset"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"report"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<EntrySentence_EntryFragment, unknown>;