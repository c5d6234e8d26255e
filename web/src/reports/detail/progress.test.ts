import { expect, test } from 'vitest';
import { stages, stateOf } from './progress';

const paid = { reward: {} };

test.each([
  ['DRAFT', 'NOT_REVIEWED', {}, 'upcoming upcoming upcoming upcoming upcoming'],
  ['REVIEW_NEW', 'NOT_REVIEWED', {}, 'current upcoming upcoming upcoming upcoming'],
  ['REVIEW_IN_PROGRESS', 'NOT_REVIEWED', paid, 'current done upcoming upcoming upcoming'],
  ['REWARDING', 'TO_FIX', {}, 'done current upcoming upcoming upcoming'],
  ['REMEDIATION_NEW', 'TO_FIX', paid, 'done done current upcoming upcoming'],
  ['REMEDIATION_NEW', 'TO_FIX', {}, 'done skipped current upcoming upcoming'],
  ['REMEDIATION_NEW', 'TO_FIX', { deferredReward: {} }, 'done upcoming current upcoming upcoming'],
  ['CLOSED', 'WONT_FIX', paid, 'done done skipped done current'],
  ['CLOSED', 'DUPLICATE', {}, 'done skipped skipped done current'],
  ['CLOSED', 'WITHDRAWN', {}, 'done skipped skipped done skipped'],
  ['CLOSED', 'TO_FIX', { ...paid, hasRated: true }, 'done done done done done'],
] as const)('the steps of %s, %s, %j', (status, acceptance, facts, expected) => {
  const report = {
    status,
    acceptance,
    reward: null,
    deferredReward: null,
    hasRated: false,
    ...facts,
  };
  expect(stages.map((stage) => stateOf(stage, report)).join(' ')).toBe(expected);
});
