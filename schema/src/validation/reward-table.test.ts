import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { rewardTableRules } from './reward-table';

test.each([
  [[1, 2, 3, 4], 'accepted'],
  [[0, 2, 3, 4], 'low TOO_SMALL 1'],
  [[1, 2, 2, 4], 'high NOT_ASCENDING'],
  [[2, 1, 4, 3], 'medium NOT_ASCENDING, critical NOT_ASCENDING'],
])('the rewards %j are %s', ([low, medium, high, critical], verdict) => {
  expect(verdictOf(rewardTableRules, { low, medium, high, critical })).toBe(verdict);
});
