import { formatted } from './text';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function passesLuhn(digits: string): boolean {
  const weighted = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2));
  return sum(weighted.map((number) => (number > 9 ? number - 9 : number))) % 10 === 0;
}

/** La Poste has more establishments than Luhn's check leaves numbers for, so it has its own. */
const isPostOffice = (siret: string) =>
  siret.startsWith('356000000') && sum(Array.from(siret, Number)) % 5 === 0;

const isSirenOrSiret = (digits: string) =>
  /^(?!0{9})\d{9}(\d{5})?$/.test(digits) &&
  passesLuhn(digits.slice(0, 9)) &&
  (passesLuhn(digits) || isPostOffice(digits));

export const sirenOrSiret = formatted({
  maxCharacters: 40,
  tidy: (value) => value.replace(/[\s.-]/g, ''),
  findFlaw: (value) => (isSirenOrSiret(value) ? undefined : { code: 'INVALID_SIRET' }),
});

/** A company's number in any country's register. */
export const businessId = formatted({ maxCharacters: 40 });
