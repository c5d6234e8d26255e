import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import * as z from 'zod/mini';
import { bic, iban, needsBicWithoutIban } from './bank-account';
import { orEmpty } from './text';

test('an IBAN and a BIC may be typed as they are printed', () => {
  expect(iban.parse('IBAN: fr14 2004 1010 0505 0001 3m02 606')).toBe('FR1420041010050500013M02606');
  expect(bic.parse('bnpa fr pp')).toBe('BNPAFRPP');
  expect(bic.parse('DEUTDEFF500')).toBe('DEUTDEFF500');
});

test.each([
  ['US64SVBKUS6S3300958879', 'IBAN_COUNTRY'],
  ['DE8937040044053201300', 'IBAN_LENGTH 22'],
  ['DE89370400440532013001', 'INVALID_IBAN'],
])('the IBAN %s is %s', (value, verdict) => {
  expect(verdictOf(iban, value)).toBe(verdict);
});

test.each(['BNPAFRP', 'BNPAFRPPX', 'BNPAZZPP', 'BNPAFRß'])('%s is no BIC', (value) => {
  expect(verdictOf(bic, value)).toBe('INVALID_BIC');
});

test('an account without an IBAN needs a BIC', () => {
  const account = z.object({ type: z.string(), bic: orEmpty(bic) }).check(needsBicWithoutIban);
  expect(verdictOf(account, { type: 'IBAN', bic: '' })).toBe('accepted');
  expect(verdictOf(account, { type: 'ABA', bic: 'CHASUS33' })).toBe('accepted');
  expect(verdictOf(account, { type: 'ABA', bic: ' ' })).toBe('bic BIC_REQUIRED');
});
