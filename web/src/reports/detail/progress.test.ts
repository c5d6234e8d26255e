import { expect, test } from 'vitest';
import { stages, stateOf } from './progress';

test.each([
  ['a draft', 'DRAFT', 'NOT_REVIEWED', null, 'upcoming upcoming upcoming upcoming'],
  ['a new report', 'REVIEW_NEW', 'NOT_REVIEWED', null, 'current upcoming upcoming upcoming'],
  ['an accepted report', 'REWARDING', 'TO_FIX', null, 'done current upcoming upcoming'],
  ['a paid report', 'REMEDIATION_NEW', 'TO_FIX', {}, 'done done current upcoming'],
  ['a disclosure', 'REMEDIATION_NEW', 'TO_FIX', null, 'done skipped current upcoming'],
  ['a paid won’t fix', 'CLOSED', 'WONT_FIX', {}, 'done done skipped done'],
  ['a rejection', 'CLOSED', 'DUPLICATE', null, 'done skipped skipped done'],
  ['a fixed report', 'CLOSED', 'TO_FIX', {}, 'done done done done'],
] as const)('the steps of %s', (_name, status, acceptance, reward, expected) => {
  expect(stages.map((stage) => stateOf(stage, { status, acceptance, reward })).join(' ')).toBe(
    expected,
  );
});
