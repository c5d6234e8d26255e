/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../api/schema.gen';

import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type FlagsPageQueryVariables = Exact<{ [key: string]: never; }>;


export type FlagsPageQuery = { flagSettings: Array<{ __typename: 'FlagSetting', key: Types.FlagKey, state: Types.FlagState, usernames: Array<string>, organizationNames: Array<string> }> | null, outsideServices: Array<{ __typename: 'OutsideService', kind: Types.OutsideServiceKind, host: string | null }> | null };

export type FlagSetMutationVariables = Exact<{
  key: Types.FlagKey;
  input: Types.FlagSettingInput;
}>;


export type FlagSetMutation = { flagSet: { __typename: 'FlagSetting', state: Types.FlagState, usernames: Array<string>, organizationNames: Array<string> } };


export const FlagsPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FlagsPage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"flagSettings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"usernames"}},{"kind":"Field","name":{"kind":"Name","value":"organizationNames"}}]}},{"kind":"Field","name":{"kind":"Name","value":"outsideServices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"host"}}]}}]}}]} as unknown as DocumentNode<FlagsPageQuery, FlagsPageQueryVariables>;
export const FlagSetDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"FlagSet"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"FlagKey"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"FlagSettingInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"flagSet"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"key"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"usernames"}},{"kind":"Field","name":{"kind":"Name","value":"organizationNames"}}]}}]}}]} as unknown as DocumentNode<FlagSetMutation, FlagSetMutationVariables>;