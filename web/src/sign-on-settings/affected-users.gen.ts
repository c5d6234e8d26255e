/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type AffectedUsersFragment = { __typename: 'SignOnUsers', count: number, withoutPassword: number, emails: Array<string> } & { ' $fragmentName'?: 'AffectedUsersFragment' };

export const AffectedUsersFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AffectedUsers"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SignOnUsers"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"withoutPassword"}},{"kind":"Field","name":{"kind":"Name","value":"emails"}}]}}]} as unknown as DocumentNode<AffectedUsersFragment, unknown>;