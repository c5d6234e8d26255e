import * as z from 'zod/mini';
import { bankAccountTypes, type BankAccountType } from '../payments';
import { currencies } from '../vocabulary';
import { bic, iban, needsBicWithoutIban } from './bank-account';
import { countryCode } from './country';
import { fieldErrorsOf, fieldRule, type FieldErrorCode, type Rules } from './field-errors';
import { alphanumWithAccentsAndPunctuation, companyName } from './names';
import { postalAddressRules } from './payment-details';
import { formatted, orEmpty } from './text';

const matching = (code: FieldErrorCode, isValid: (value: string) => boolean) =>
  formatted({
    maxCharacters: 60,
    tidy: (value) => value.replace(/[\s.-]/g, '').replace(/[a-z]/g, (one) => one.toUpperCase()),
    findFlaw: (value) => (isValid(value) ? undefined : { code }),
  });

const accountNumber = (format: RegExp) =>
  matching('INVALID_ACCOUNT_NUMBER', (value) => format.test(value));

const passesAbaCheck = (digits: string) =>
  Array.from(digits, Number).reduce((sum, digit, at) => sum + digit * ([3, 7, 1][at % 3] ?? 0), 0) %
    10 ===
  0;

const nothing = z.string().check(z.overwrite(() => ''));

interface Format {
  accountNumber: Rules<string>;
  routingCode: Rules<string>;
  /** The bank's, unless the type or the number tells it. */
  country: (typed: { accountNumber: string; country: string }) => string;
}

const formats: Record<BankAccountType, Format> = {
  IBAN: {
    accountNumber: iban,
    routingCode: nothing,
    country: ({ accountNumber }) => accountNumber.slice(0, 2),
  },
  ABA: {
    accountNumber: accountNumber(/^\d{4,17}$/),
    routingCode: matching(
      'INVALID_ABA',
      (code) => /^(?!0{9})\d{9}$/.test(code) && passesAbaCheck(code),
    ),
    country: () => 'US',
  },
  SORT_CODE: {
    accountNumber: accountNumber(/^\d{8}$/),
    routingCode: matching('INVALID_SORT_CODE', (code) => /^\d{6}$/.test(code)),
    country: () => 'GB',
  },
  OTHER: {
    accountNumber: accountNumber(/^[\dA-Z]{4,34}$/),
    routingCode: nothing,
    country: ({ country }) => country,
  },
};

const numberFields = z.object({
  type: z.enum(bankAccountTypes),
  accountNumber: z.string(),
  routingCode: z.string(),
  bic: orEmpty(bic),
  bankName: orEmpty(alphanumWithAccentsAndPunctuation(100)),
  country: orEmpty(countryCode),
});
export type BankNumbers = z.infer<typeof numberFields>;

const inFormat = (field: 'accountNumber' | 'routingCode') =>
  fieldRule(field, (typed: BankNumbers) => {
    const { error } = formats[typed.type][field].safeParse(typed[field]);
    return error && fieldErrorsOf(error)[0];
  });

const numberChecks = [
  inFormat('accountNumber'),
  inFormat('routingCode'),
  needsBicWithoutIban,
  fieldRule('country', ({ type, country }: BankNumbers) =>
    type === 'OTHER' && country === '' ? { code: 'REQUIRED' } : undefined,
  ),
];

/** Numbers that have passed their rules, as they are stored. */
export function tidyBankNumbers({ type, bic, bankName, ...typed }: BankNumbers): BankNumbers {
  const format = formats[type];
  const accountNumber = format.accountNumber.parse(typed.accountNumber);
  const routingCode = format.routingCode.parse(typed.routingCode);
  const country = format.country({ accountNumber, country: typed.country });
  return { type, accountNumber, routingCode, bic, bankName, country };
}

const holderRules = z.extend(postalAddressRules, { name: companyName });
export type AccountHolder = z.infer<typeof holderRules>;

/** With no `holder`, the account is the researcher's own, at their billing address. */
export const bankAccountRules = z
  .extend(numberFields, { currency: z.enum(currencies), holder: z.nullish(holderRules) })
  .check(...numberChecks);
export type BankAccountDetails = z.infer<typeof bankAccountRules>;

/** An account that an admin sends money to, once. */
export const destinationRules = z
  .extend(numberFields, { holder: holderRules })
  .check(...numberChecks);
export type Destination = z.infer<typeof destinationRules>;
