import { expect, test } from 'vitest';
import { bankAccountRules, tidyBankNumbers } from './bank-details';
import { verdictOf } from './verdict';

const blank = { routingCode: '', bic: '', bankName: '', country: '', currency: 'EUR' };
const aba = {
  type: 'ABA',
  accountNumber: '123456789012',
  routingCode: '021000021',
  bic: 'CHASUS33',
};
const sortCode = {
  type: 'SORT_CODE',
  accountNumber: '3192 6819',
  routingCode: '60-16-13',
  bic: 'NWBKGB2L',
};
const other = { type: 'OTHER', accountNumber: 'ab-123456', bic: 'BOFMCAM2', country: 'ca' };

test.each([
  [
    { type: 'IBAN', accountNumber: 'de89 3704 0044 0532 0130 00', routingCode: 'x' },
    'DE89370400440532013000',
    '',
    'DE',
  ],
  [aba, '123456789012', '021000021', 'US'],
  [sortCode, '31926819', '601613', 'GB'],
  [other, 'AB123456', '', 'CA'],
])('%j is stored tidied, with its country', (typed, accountNumber, routingCode, country) => {
  const account = bankAccountRules.parse({ ...blank, ...typed });
  expect(tidyBankNumbers(account)).toMatchObject({ accountNumber, routingCode, country });
});

test.each([
  [{ type: 'IBAN', accountNumber: 'DE89370400440532013001' }, 'accountNumber INVALID_IBAN'],
  [{ type: 'IBAN', accountNumber: '' }, 'accountNumber REQUIRED'],
  [{ ...aba, routingCode: '021000022' }, 'routingCode INVALID_ABA'],
  [{ ...aba, accountNumber: '12A4' }, 'accountNumber INVALID_ACCOUNT_NUMBER'],
  [{ ...aba, bic: '' }, 'bic BIC_REQUIRED'],
  [{ ...sortCode, routingCode: '6016' }, 'routingCode INVALID_SORT_CODE'],
  [{ ...other, bic: 'BANK' }, 'bic INVALID_BIC'],
  [{ ...other, country: '' }, 'country REQUIRED'],
])('%j is refused: %s', (typed, verdict) => {
  expect(verdictOf(bankAccountRules, { ...blank, ...typed })).toBe(verdict);
});
