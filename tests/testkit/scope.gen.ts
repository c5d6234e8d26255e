/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Why a target that came close is not in scope. */
export type ScopeReason =
  | 'AMBIGUOUS_PATH'
  | 'BARE_DOMAIN'
  | 'OTHER_PATH'
  | 'OTHER_PORT'
  | 'OTHER_PROTOCOL'
  | 'OTHER_QUERY'
  | 'PARTLY_COVERED'
  | 'PARTLY_EXCLUDED'
  | 'PATH_CASE'
  | 'SUBDOMAIN'
  | 'UNCLEAR_EXCLUSION'
  | 'UNREADABLE'
  | 'USER_INFO';

/** Where a target stands. An exclusion wins, and a doubt gives `NOT_LISTED`. */
export type ScopeVerdict =
  | 'EXCLUDED'
  | 'IN_SCOPE'
  | 'NOT_LISTED';

export type CheckScopeQueryVariables = Exact<{
  target: string;
  inScope: Array<string> | string;
  outOfScope?: Array<string> | string | null | undefined;
}>;


export type CheckScopeQuery = { scopeCheck: { verdict: ScopeVerdict, rule: string | null, reason: ScopeReason | null, nearRule: string | null } };


export const CheckScopeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CheckScope"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"target"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"inScope"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"outOfScope"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"scopeCheck"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"target"},"value":{"kind":"Variable","name":{"kind":"Name","value":"target"}}},{"kind":"Argument","name":{"kind":"Name","value":"inScope"},"value":{"kind":"Variable","name":{"kind":"Name","value":"inScope"}}},{"kind":"Argument","name":{"kind":"Name","value":"outOfScope"},"value":{"kind":"Variable","name":{"kind":"Name","value":"outOfScope"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"verdict"}},{"kind":"Field","name":{"kind":"Name","value":"rule"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"nearRule"}}]}}]}}]} as unknown as DocumentNode<CheckScopeQuery, CheckScopeQueryVariables>;