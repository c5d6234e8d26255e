/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Something that a viewer may do to a member. */
export type MemberAction =
  | 'MAKE_OWNER'
  | 'REMOVE'
  | 'SET_BILLING_ACCESS'
  | 'SET_ROLE';

/** A member's role in an organization, from least to most. Each includes those before it. */
export type MemberRole =
  | 'ASSET_MANAGER'
  | 'DEVELOPER'
  | 'MANAGER'
  | 'OWNER'
  | 'SECURITY_ANALYST';

export type MemberTable_MemberFragment = { __typename: 'Member', id: string, fullName: string | null, email: string | null, role: MemberRole, hasBillingAccess: boolean, isSuspended: boolean, joinedAt: string, viewerActions: Array<MemberAction>, user: { __typename: 'User', id: string, username: string, avatarUrl: string | null } | null } & { ' $fragmentName'?: 'MemberTable_MemberFragment' };

export const MemberTable_MemberFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MemberTable_member"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Member"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"fullName"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"hasBillingAccess"}},{"kind":"Field","name":{"kind":"Name","value":"isSuspended"}},{"kind":"Field","name":{"kind":"Name","value":"joinedAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}}]}}]}}]} as unknown as DocumentNode<MemberTable_MemberFragment, unknown>;