/** The refusals that are about the researcher's own account. */
export const researcherRefusals = [
  'RESEARCHER_SUSPENDED',
  'RESEARCHER_NOT_VERIFIED',
  'RESEARCHER_BILLING_MISSING',
] as const;

export const rewardRefusals = [
  'payment.insufficient_funds',
  'ALREADY_REWARDED',
  ...researcherRefusals,
  'COLLABORATOR_NOT_PAYABLE',
  'ORGANIZATION_BILLING_MISSING',
] as const;
export type RewardRefusal = (typeof rewardRefusals)[number];

/** Those that may clear by themselves, so that a reward can be deferred until they do. */
export const deferrableRefusals = [
  'payment.insufficient_funds',
  ...researcherRefusals,
  'COLLABORATOR_NOT_PAYABLE',
] as const;

export const rewardOutcomes = ['PAID', ...rewardRefusals] as const;
export type RewardOutcome = (typeof rewardOutcomes)[number];
