/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A part of its user's rights that a key may use. No scope includes another. */
export type ApiScope =
  | 'API_READ'
  | 'API_WRITE'
  | 'REPORTS_PROCESS'
  | 'REPORTS_READ'
  | 'REPORTS_WRITE'
  | 'USER_INFO';

export type ApiKeyTable_ApiKeyFragment = { __typename: 'ApiKey', id: string, name: string, redirectUrl: string | null, scopes: Array<ApiScope>, tokenEnd: string, createdAt: string, expiresAt: string | null, isExpired: boolean, lastUsedAt: string | null } & { ' $fragmentName'?: 'ApiKeyTable_ApiKeyFragment' };

export const ApiKeyTable_ApiKeyFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ApiKeyTable_apiKey"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ApiKey"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"redirectUrl"}},{"kind":"Field","name":{"kind":"Name","value":"scopes"}},{"kind":"Field","name":{"kind":"Name","value":"tokenEnd"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"isExpired"}},{"kind":"Field","name":{"kind":"Name","value":"lastUsedAt"}}]}}]} as unknown as DocumentNode<ApiKeyTable_ApiKeyFragment, unknown>;