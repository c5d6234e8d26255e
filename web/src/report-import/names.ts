import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { DateOrder, ImportField, ImportState } from '@parley/schema';
import { statusName } from '../reports/report-status-badge';
import { verdicts } from '../reports/verdicts';

export const fieldNames: Record<ImportField, MessageDescriptor> = {
  TITLE: msg`Title`,
  DESCRIPTION: msg`Description`,
  PROOF_OF_CONCEPT: msg`Proof of concept`,
  REMEDIATION: msg`Remediation`,
  TARGET: msg`Scope URL`,
  AUTHOR: msg`Author`,
  STATE: msg`State`,
  VERDICT: msg`Verdict`,
  SEVERITY: msg`Severity`,
  SCORE: msg`Score`,
  CVSS_VECTOR: msg`CVSS vector`,
  CWE: msg`Weakness`,
  VULNERABILITY_TYPE: msg`Vulnerability type`,
  SUBMITTED_AT: msg`Submission date`,
  REVIEWED_AT: msg`Review date`,
  CLOSED_AT: msg`Closing date`,
  UPDATED_AT: msg`Last activity`,
  ID: msg`Former identifier`,
  NUMBER: msg`Former number`,
  DUPLICATE_OF: msg`Duplicate of`,
  ALIAS: msg`Alias`,
};

export const stateNames: Record<ImportState, MessageDescriptor> = {
  NEW: statusName('REVIEW_NEW'),
  IN_REVIEW: statusName('REVIEW_IN_PROGRESS'),
  TO_FIX: verdicts.TO_FIX.label,
  FIXED: msg`Fixed`,
  WONT_FIX: verdicts.WONT_FIX.label,
  DUPLICATE: verdicts.DUPLICATE.label,
  NOT_A_BUG: verdicts.NOT_A_BUG.label,
  OUT_OF_SCOPE: verdicts.OUT_OF_SCOPE.label,
  INFORMATIVE: verdicts.INFORMATIVE.label,
  SPAM: verdicts.SPAM.label,
  WITHDRAWN: verdicts.WITHDRAWN.label,
  CLOSED: msg`Closed, with no verdict`,
};

export const dateOrderNames: Record<DateOrder, MessageDescriptor> = {
  DAY_FIRST: msg`1 February (day first)`,
  MONTH_FIRST: msg`2 January (month first)`,
};
