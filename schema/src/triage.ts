// The words of triage. Values are stored: add, never rename.

/** What a team owes a report. Each has a clock of its own. */
export const responseStages = ['FIRST_RESPONSE', 'REVIEW', 'REWARD', 'FIX'] as const;
export type ResponseStage = (typeof responseStages)[number];

/** Until a program sets its own. */
export const defaultTargetDays = {
  firstResponseDays: 3,
  reviewDays: 7,
  rewardDays: 5,
  criticalFixDays: 14,
  highFixDays: 30,
  mediumFixDays: 60,
  lowFixDays: 90,
};

export const bulkActions = [
  'START_REVIEW',
  'ACCEPT',
  'REJECT',
  'REQUEST_INFORMATION',
  'COMMENT',
  'ASSIGN',
  'LABEL',
] as const;
export type BulkAction = (typeof bulkActions)[number];
