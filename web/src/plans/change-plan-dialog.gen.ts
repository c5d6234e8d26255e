/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A plan that an admin gives an organization. */
export type PlanChangeInput = {
  /** Only for a `CUSTOM` package: what it has besides the dashboard. */
  customFeatures?: Array<PlanFeature> | null | undefined;
  /** Only for a `CUSTOM` package with `PENTEST`: how many it includes. */
  customPentests?: number | null | undefined;
  /** It sets the types of program. */
  package: PlanPackage;
  /** It sets the asset limit. */
  tier: PlanTier;
};

/** What a plan may include. */
export type PlanFeature =
  | 'AUDIT_LOG'
  | 'BUG_BOUNTY'
  | 'CUSTOM_TERMS'
  | 'CUSTOM_VDP_POLICY'
  | 'DASHBOARD'
  | 'HYPERION'
  | 'PENTEST'
  | 'SINGLE_SIGN_ON'
  | 'VDP'
  | 'VOC';

/** The services of a plan. */
export type PlanPackage =
  | 'BUG_BOUNTY'
  | 'CUSTOM'
  | 'NO_PLAN'
  | 'VDP'
  | 'VOC';

/** The size of a plan. */
export type PlanTier =
  | 'CORPORATE'
  | 'ENTERPRISE'
  | 'PROJECT';

export type PlanChangeMutationVariables = Exact<{
  organizationId: string | number;
  input: PlanChangeInput;
}>;


export type PlanChangeMutation = { planChange: { __typename: 'Organization', id: string } };


export const PlanChangeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PlanChange"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"organizationId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PlanChangeInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"planChange"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"organizationId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"organizationId"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<PlanChangeMutation, PlanChangeMutationVariables>;