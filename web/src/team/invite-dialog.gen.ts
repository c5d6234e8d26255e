/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A new invitation. */
export type MemberInvitationInput = {
  /** The address to mail it to. */
  email: string;
  /** The organization's id. */
  organizationId: string | number;
  /** One of the organization's `grantableRoles`. */
  role: MemberRole;
};

/** A member's role in an organization, from least to most. Each includes those before it. */
export type MemberRole =
  | 'ASSET_MANAGER'
  | 'DEVELOPER'
  | 'MANAGER'
  | 'OWNER'
  | 'SECURITY_ANALYST';

export type MemberInvitationSendMutationVariables = Exact<{
  input: MemberInvitationInput;
}>;


export type MemberInvitationSendMutation = { memberInvitationSend: { __typename: 'MemberInvitation', id: string } };


export const MemberInvitationSendDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"MemberInvitationSend"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MemberInvitationInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"memberInvitationSend"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<MemberInvitationSendMutation, MemberInvitationSendMutationVariables>;