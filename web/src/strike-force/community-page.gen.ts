/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** What a complete profile has. `SOCIAL_NETWORK` is LinkedIn, GitHub or X, and not a blog. */
export type ProfilePart =
  | 'AVATAR'
  | 'BIOGRAPHY'
  | 'CORE_SKILL'
  | 'SOCIAL_NETWORK';

/** A step of a request to join the Strike Force. */
export type StrikeForceAction =
  | 'REFUSE'
  | 'REMOVE'
  | 'REQUEST'
  | 'SHORTLIST'
  | 'VALIDATE';

/** `VALIDATED` is a member. A refusal or a removal leads back to `NOT_REQUESTED`. */
export type StrikeForceStatus =
  | 'NOT_REQUESTED'
  | 'REVIEWING'
  | 'SHORTLISTED'
  | 'VALIDATED';

export type CommunityPageQueryVariables = Exact<{ [key: string]: never; }>;


export type CommunityPageQuery = { viewer: { __typename: 'User', id: string, canBrowseResearchers: boolean | null, profile: { __typename: 'ResearcherProfile', id: string, missingParts: Array<ProfilePart> | null, strikeForceRequest: { __typename: 'StrikeForceRequest', id: string, status: StrikeForceStatus, reason: string | null, nextRequestAt: string | null, viewerActions: Array<StrikeForceAction> } | null } | null } | null };

export type StrikeForceRequestMutationVariables = Exact<{ [key: string]: never; }>;


export type StrikeForceRequestMutation = { strikeForceRequest: (
    { __typename: 'StrikeForceRequest' }
    & { ' $fragmentRefs'?: { 'CommunityPage_RequestFragment': CommunityPage_RequestFragment } }
  ) };

export type CommunityPage_RequestFragment = { __typename: 'StrikeForceRequest', id: string, status: StrikeForceStatus, reason: string | null, nextRequestAt: string | null, viewerActions: Array<StrikeForceAction> } & { ' $fragmentName'?: 'CommunityPage_RequestFragment' };

export const CommunityPage_RequestFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CommunityPage_request"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"StrikeForceRequest"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"nextRequestAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<CommunityPage_RequestFragment, unknown>;
export const CommunityPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CommunityPage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"canBrowseResearchers"}},{"kind":"Field","name":{"kind":"Name","value":"profile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"missingParts"}},{"kind":"Field","name":{"kind":"Name","value":"strikeForceRequest"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CommunityPage_request"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"unmask"}}]}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CommunityPage_request"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"StrikeForceRequest"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"nextRequestAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<CommunityPageQuery, CommunityPageQueryVariables>;
export const StrikeForceRequestDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"StrikeForceRequest"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"strikeForceRequest"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CommunityPage_request"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CommunityPage_request"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"StrikeForceRequest"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"nextRequestAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}}]}}]} as unknown as DocumentNode<StrikeForceRequestMutation, StrikeForceRequestMutationVariables>;