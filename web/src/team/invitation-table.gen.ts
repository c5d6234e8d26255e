/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Something that a viewer may do to an invitation. */
export type MemberInvitationAction =
  | 'DELETE'
  | 'RESEND'
  | 'SET_ROLE';

/** A member's role in an organization, from least to most. Each includes those before it. */
export type MemberRole =
  | 'ASSET_MANAGER'
  | 'DEVELOPER'
  | 'MANAGER'
  | 'OWNER'
  | 'SECURITY_ANALYST';

export type InvitationTable_InvitationFragment = { __typename: 'MemberInvitation', id: string, email: string, role: MemberRole, senderName: string | null, expiresAt: string, isExpired: boolean, viewerActions: Array<MemberInvitationAction> } & { ' $fragmentName'?: 'InvitationTable_InvitationFragment' };

export const InvitationTable_InvitationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InvitationTable_invitation"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MemberInvitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"senderName"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"isExpired"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<InvitationTable_InvitationFragment, unknown>;