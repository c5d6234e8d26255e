/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** The team's verdict on a report. */
export type Acceptance =
  | 'DUPLICATE'
  | 'NOT_A_BUG'
  | 'NOT_REVIEWED'
  | 'OUT_OF_SCOPE'
  | 'TO_FIX'
  | 'WONT_FIX';

/** What a timeline entry records. */
export type TimelineEntryType =
  | 'ACCEPTED'
  | 'COMMENTED'
  | 'REJECTED'
  | 'REWARDED'
  | 'SUBMITTED';

/** The side of the marketplace a user is on. */
export type UserKind =
  | 'ADMIN'
  | 'CUSTOMER'
  | 'RESEARCHER';

export type TimelineItem_EntryFragment = { __typename: 'TimelineEntry', id: string, type: TimelineEntryType, acceptance: Acceptance | null, reason: string | null, createdAt: string, actor: { __typename: 'User', id: string, username: string, avatarUrl: string | null, kind: UserKind } | null, comment: { __typename: 'Comment', id: string, body: string } | null } & { ' $fragmentName'?: 'TimelineItem_EntryFragment' };

export const TimelineItem_EntryFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TimelineItem_entry"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"TimelineEntry"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"acceptance"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"actor"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"comment"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"body"}}]}}]}}]} as unknown as DocumentNode<TimelineItem_EntryFragment, unknown>;