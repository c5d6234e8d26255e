import { formatMinorUnits } from '../money/format-money';

export type AmountReading =
  { kind: 'amount'; minorUnits: number } | { kind: 'empty' | 'ambiguous' | 'invalid' };

const english = /^(?<whole>\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.(?<cents>\d{1,2}))?$/;
// French never groups with a point, and a numeric keypad often has no comma.
const french = /^(?<whole>\d+|[1-9]\d{0,2}(?: \d{3})+)(?:[,.](?<cents>\d{1,2}))?$/;
const digitsAndSeparators = /^\d+(?:[,. ]\d+)+$/;

/**
 * Reads an amount as the language writes it. Separators in any other place make it ambiguous:
 * `1.000` is one euro to some people and a thousand to others.
 */
export function readAmount(typed: string, locale: string): AmountReading {
  const text = typed.trim().replace(/\s/g, ' ');
  if (text === '') return { kind: 'empty' };

  const parts = (locale.startsWith('fr') ? french : english).exec(text)?.groups;
  if (!parts) return { kind: digitsAndSeparators.test(text) ? 'ambiguous' : 'invalid' };

  const { whole = '', cents = '' } = parts;
  const minorUnits = Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0'));
  return Number.isSafeInteger(minorUnits) ? { kind: 'amount', minorUnits } : { kind: 'invalid' };
}

export function writeAmount(minorUnits: number, locale: string): string {
  return formatMinorUnits(minorUnits, locale, { minimumFractionDigits: 2 });
}
