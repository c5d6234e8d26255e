/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BackupCodesRefreshMutationVariables = Exact<{ [key: string]: never; }>;


export type BackupCodesRefreshMutation = { backupCodesRefresh: Array<string> };


export const BackupCodesRefreshDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"BackupCodesRefresh"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"backupCodesRefresh"}}]}}]} as unknown as DocumentNode<BackupCodesRefreshMutation, BackupCodesRefreshMutationVariables>;