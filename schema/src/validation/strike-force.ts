export const strikeForceStatuses = [
  'NOT_REQUESTED',
  'REVIEWING',
  'SHORTLISTED',
  'VALIDATED',
] as const;
export type StrikeForceStatus = (typeof strikeForceStatuses)[number];
