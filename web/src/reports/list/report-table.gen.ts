/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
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

/** The band of a CVSS score. 0.0 is none. */
export type Severity =
  | 'CRITICAL'
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM'
  | 'NONE';

export type ReportTable_ReportFragment = { __typename: 'Report', id: string, title: string, status: ReportStatus, createdAt: string, submittedAt: string | null, cvss: { __typename: 'Cvss', score: number, severity: Severity } | null, program: { __typename: 'Program', id: string, name: string } | null, author: { __typename: 'User', id: string, username: string } | null } & { ' $fragmentName'?: 'ReportTable_ReportFragment' };

export const ReportTable_ReportFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ReportTable_report"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Report"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"submittedAt"}},{"kind":"Field","name":{"kind":"Name","value":"cvss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}}]}},{"kind":"Field","name":{"kind":"Name","value":"program"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"author"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]} as unknown as DocumentNode<ReportTable_ReportFragment, unknown>;