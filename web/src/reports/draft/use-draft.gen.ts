/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A new draft. Its text can be written later. */
export type ReportCreateInput = {
  /** The description, in Markdown. */
  abstract?: string | null | undefined;
  /** A CVSS 3.0 or 3.1 vector. */
  cvssVector?: string | null | undefined;
  /** The proof of concept, in Markdown. */
  poc?: string | null | undefined;
  /** The program to report to. */
  programId: string | number;
  /** The suggested fix, in Markdown. */
  remediation?: string | null | undefined;
  /** The target in which the vulnerability was found. */
  scopeUrl?: string | null | undefined;
  /** One line of at most 255 characters. */
  title?: string | null | undefined;
};

/** Where a report is in its life. */
export type ReportStatus =
  | 'CLOSED'
  | 'DRAFT'
  | 'REMEDIATION_DOUBLE_CHECK_OK'
  | 'REMEDIATION_DOUBLE_CHECK_PENDING'
  | 'REMEDIATION_NEW'
  | 'REMEDIATION_NOT_FIXED'
  | 'REVIEW_IN_PROGRESS'
  | 'REVIEW_NEW'
  | 'REWARDING';

/** Changes to a draft. A field that is left out stays, and a null one is emptied. */
export type ReportUpdateInput = {
  /** The description, in Markdown. */
  abstract?: string | null | undefined;
  /** A CVSS 3.0 or 3.1 vector. */
  cvssVector?: string | null | undefined;
  /** The proof of concept, in Markdown. */
  poc?: string | null | undefined;
  /** The suggested fix, in Markdown. */
  remediation?: string | null | undefined;
  /** The target in which the vulnerability was found. */
  scopeUrl?: string | null | undefined;
  /** One line of at most 255 characters. */
  title?: string | null | undefined;
};

export type ReportCreateMutationVariables = Exact<{
  input: ReportCreateInput;
}>;


export type ReportCreateMutation = { reportCreate: { __typename: 'Report', id: string } };

export type ReportUpdateMutationVariables = Exact<{
  id: string | number;
  input: ReportUpdateInput;
}>;


export type ReportUpdateMutation = { reportUpdate: { __typename: 'Report', id: string, title: string } };

export type ReportSubmitMutationVariables = Exact<{
  id: string | number;
}>;


export type ReportSubmitMutation = { reportSubmit: { __typename: 'Report', id: string, status: ReportStatus, submittedAt: string | null } };


export const ReportCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ReportCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ReportCreateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reportCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<ReportCreateMutation, ReportCreateMutationVariables>;
export const ReportUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ReportUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ReportUpdateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reportUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}}]}}]}}]} as unknown as DocumentNode<ReportUpdateMutation, ReportUpdateMutationVariables>;
export const ReportSubmitDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ReportSubmit"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reportSubmit"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"submittedAt"}}]}}]}}]} as unknown as DocumentNode<ReportSubmitMutation, ReportSubmitMutationVariables>;