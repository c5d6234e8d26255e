import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { phoneNumber } from './phone-number';

test.each([
  '+33 6 12 34 56 78',
  '0033.6.12.34.56.78',
  '+33 (0)6 12 34 56 78',
  '(+33) 612345678',
  '\u202a+33\u00a06 12 34 56 78\u202c',
])('reads %j as E.164', (typed) => {
  expect(phoneNumber.parse(typed)).toBe('+33612345678');
});

test.each([
  ['06 12 34 56 78', 'NEEDS_CALLING_CODE'],
  ['+33 6 12', 'INVALID_PHONE'],
  ['+999 612345678', 'INVALID_PHONE'],
  ['+33612345678 ext. 4', 'INVALID_PHONE'],
  ['call +33612345678', 'INVALID_PHONE'],
])('the number %j is %s', (value, verdict) => {
  expect(verdictOf(phoneNumber, value)).toBe(verdict);
});
