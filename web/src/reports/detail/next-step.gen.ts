/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { RewardDialog_ReportFragment } from '../reward/reward-dialog.gen';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** The team's verdict on a report. */
export type Acceptance =
  | 'DUPLICATE'
  | 'NOT_A_BUG'
  | 'NOT_REVIEWED'
  | 'OUT_OF_SCOPE'
  | 'TO_FIX'
  | 'WONT_FIX';

/** Something that a viewer may do to a report. */
export type ReportAction =
  | 'ACCEPT'
  | 'COMMENT'
  | 'EDIT'
  | 'REJECT'
  | 'REWARD'
  | 'SUBMIT';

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

export type NextStep_ReportFragment = (
  { __typename: 'Report', id: string, status: ReportStatus, acceptance: Acceptance, viewerActions: Array<ReportAction>, rewardInProgress: boolean, reward: { __typename: 'Reward', id: string } | null }
  & { ' $fragmentRefs'?: { 'RewardDialog_ReportFragment': RewardDialog_ReportFragment } }
) & { ' $fragmentName'?: 'NextStep_ReportFragment' };

export const NextStep_ReportFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NextStep_report"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Report"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"acceptance"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"rewardInProgress"}},{"kind":"Field","name":{"kind":"Name","value":"reward"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"RewardDialog_report"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RewardDialog_report"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Report"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"estimatedReward"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}},{"kind":"Field","name":{"kind":"Name","value":"author"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}},{"kind":"Field","name":{"kind":"Name","value":"program"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]}}]} as unknown as DocumentNode<NextStep_ReportFragment, unknown>;