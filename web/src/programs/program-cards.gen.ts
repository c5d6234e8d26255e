/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A currency. None is ever converted. */
export type Currency =
  | 'EUR'
  | 'USD';

/** Where a program is in its life. */
export type ProgramState =
  | 'ARCHIVED'
  | 'DRAFT'
  | 'OFFLINE'
  | 'ONLINE'
  | 'REVIEW';

/** How a program works and pays. */
export type ProgramType =
  | 'BUG_BOUNTY'
  | 'PENTEST'
  | 'VDP';

export type ProgramCards_ProgramFragment = { __typename: 'Program', id: string, name: string, type: ProgramType, state: ProgramState, organization: { __typename: 'Organization', id: string, name: string } | null, rewards: { __typename: 'RewardTable', low: { __typename: 'Money', amount: number, currency: Currency }, critical: { __typename: 'Money', amount: number, currency: Currency } } | null } & { ' $fragmentName'?: 'ProgramCards_ProgramFragment' };

export const ProgramCards_ProgramFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProgramCards_program"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Program"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"organization"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"rewards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"low"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}},{"kind":"Field","name":{"kind":"Name","value":"critical"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]}}]}}]} as unknown as DocumentNode<ProgramCards_ProgramFragment, unknown>;