import { countrySpecs, isValidBIC, isValidIBAN } from 'ibantools';
import { fieldRule, type Flaw } from './field-errors';
import { formatted } from './text';

/** Only ASCII is raised, because `ß` would become two valid letters. */
const compact = (value: string) =>
  value.replace(/[\s\p{Format}.-]/gu, '').replace(/[a-z]/g, (letter) => letter.toUpperCase());

function findIbanFlaw(value: string): Flaw | undefined {
  const length = countrySpecs[value.slice(0, 2)]?.chars;
  if (!length) return { code: 'IBAN_COUNTRY' };
  if (value.length !== length) return { code: 'IBAN_LENGTH', detail: String(length) };
  return isValidIBAN(value) ? undefined : { code: 'INVALID_IBAN' };
}

export const iban = formatted({
  maxCharacters: 100,
  tidy: (value) => compact(value).replace(/^(?:IBAN:?)+/, ''),
  findFlaw: findIbanFlaw,
});

export const bic = formatted({
  maxCharacters: 100,
  tidy: compact,
  findFlaw: (value) => (isValidBIC(value) ? undefined : { code: 'INVALID_BIC' }),
});

/** A check of an object, with its error on `bic`. */
export const needsBicWithoutIban = fieldRule(
  'bic',
  (account: { type: string; bic?: string | null }) =>
    account.type === 'IBAN' || account.bic ? undefined : { code: 'BIC_REQUIRED' },
);
