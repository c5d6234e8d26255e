import type { AccountHolder, BankAccountType } from '@parley/schema';
import { blankAddress } from './address-fields';

/** A bank account and its holder, side by side as a form has them. */
export interface BankValues extends AccountHolder {
  type: BankAccountType;
  accountNumber: string;
  routingCode: string;
  bic: string;
  bankName: string;
  bankCountry: string;
}

export const blankBank: BankValues = {
  ...blankAddress,
  name: '',
  type: 'IBAN',
  accountNumber: '',
  routingCode: '',
  bic: '',
  bankName: '',
  bankCountry: '',
};

/** The rules drop whatever doesn't belong at each level. */
export const destinationOf = (values: BankValues) => ({
  ...values,
  country: values.bankCountry,
  holder: values,
});

export const bankFieldAt = (path: string) =>
  /^(destination\.)?country$/.test(path) ? 'bankCountry' : path.replace(/.*\./, '');
