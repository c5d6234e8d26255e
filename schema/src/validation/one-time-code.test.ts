import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { oneTimeCode } from './one-time-code';

test('a code loses its spaces, hyphens and capitals', () => {
  expect(oneTimeCode.parse(' 012 345 ')).toBe('012345');
  expect(oneTimeCode.parse('K7M2P-9xq4t')).toBe('k7m2p9xq4t');
  expect(verdictOf(oneTimeCode, ' - ')).toBe('REQUIRED');
  expect(verdictOf(oneTimeCode, '1'.repeat(33))).toBe('TOO_LONG 32');
});
