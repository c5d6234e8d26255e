import { expect, test } from 'vitest';
import { defaultLimits } from '../limits';
import { verdictOf } from './verdict';
import { newPassword } from './password';

test.each([
  ['Abcdef1!', 'accepted'],
  ['Пароль-2027', 'accepted'],
  [`Aa1${'🔑'.repeat(125)}`, 'accepted'],
  ['', 'REQUIRED'],
  ['Aa1🔑🔑🔑🔑', 'TOO_SHORT 8'],
  [`Aa1!${'a'.repeat(125)}`, 'TOO_LONG 128'],
  ['ABCDEF1!', 'NEEDS_LOWER_CASE'],
  ['abcdef1!', 'NEEDS_UPPER_CASE'],
  ['Abcdefg!', 'NEEDS_DIGIT'],
  ['Abcdéfg1', 'NEEDS_SPECIAL_CHARACTER'],
])('the password %j is %s', (value, verdict) => {
  expect(verdictOf(newPassword(defaultLimits), value)).toBe(verdict);
});

test('a password is never trimmed', () => {
  expect(newPassword(defaultLimits).parse(' Abcde1 ')).toBe(' Abcde1 ');
});
