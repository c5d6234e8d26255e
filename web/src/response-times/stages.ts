import { msg } from '@lingui/core/macro';
import type { ProgramType } from '@parley/schema';

const stages = [
  {
    stage: 'FIRST_RESPONSE',
    target: 'firstResponseDays',
    span: msg`From submission to a comment, a question or a verdict.`,
  },
  {
    stage: 'REVIEW',
    target: 'reviewDays',
    span: msg`From submission to acceptance or rejection.`,
  },
  {
    stage: 'REWARD',
    target: 'rewardDays',
    span: msg`From acceptance to paying, skipping or deferring the reward.`,
  },
  { stage: 'FIX', target: null, span: msg`From acceptance to the fix.` },
] as const;

/** What a program's team owes a report. A fix has no one `target`, but the `fixTargets`. */
export const stagesOf = (type: ProgramType) =>
  stages.filter(({ stage }) => stage !== 'REWARD' || type === 'BUG_BOUNTY');

export type Stage = (typeof stages)[number];

export const fixTargets = [
  { target: 'criticalFixDays', name: msg`Fix (critical)` },
  { target: 'highFixDays', name: msg`Fix (high)` },
  { target: 'mediumFixDays', name: msg`Fix (medium)` },
  { target: 'lowFixDays', name: msg`Fix (low)` },
] as const;
