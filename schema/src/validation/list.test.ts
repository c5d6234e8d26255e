import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { countryCode } from './country';
import { listOf } from './list';

test.each([
  [['FR', 'DE'], 'accepted'],
  [[], 'TOO_FEW 1'],
  [['FR', 'DE', 'IT'], 'TOO_MANY 2'],
  [['FR', 'fr'], 'REPEATED'],
  [['FR', 'UK'], '1 INVALID_COUNTRY'],
])('as one or two countries, %j is %s', (items, verdict) => {
  expect(verdictOf(listOf(countryCode, { min: 1, max: 2 }), items)).toBe(verdict);
});
