import type { FieldErrorCode, Flaw } from './field-errors';
import { findInvisibleCharacter, findTooShort, formatted } from './text';

const tidyWords = (value: string) => value.normalize('NFC').replace(/\s+/g, ' ');

const findOutside =
  (alphabet: RegExp, code: FieldErrorCode) =>
  (value: string): Flaw | undefined =>
    // Persian and Indic scripts need the two joiners inside and at the end of words.
    findInvisibleCharacter(value.replace(/(?<=[\p{L}\p{M}])[\u200c\u200d]/gu, '')) ??
    (alphabet.test(value) ? undefined : { code });

export const username = formatted({
  maxCharacters: 25,
  tidy: (value) => value.normalize('NFC'),
  findFlaw: (value) =>
    findInvisibleCharacter(value) ??
    (/^(?:\p{L}\p{M}*|[\p{Nd}&-])+$/u.test(value)
      ? findTooShort(value, 2)
      : { code: 'USERNAME_CHARACTERS' }),
});

/** The middle dots are those of Catalan, and of foreign names in Chinese and Japanese. */
const findOutsideName = findOutside(
  /^(?:\p{L}[\p{M}\p{Join_Control}]*|[ '’.·・‐-])+$/u,
  'NAME_CHARACTERS',
);

const countWords = (name: string) =>
  name.split(/[ ・]/).filter((word) => /\p{L}/u.test(word)).length;

export const fullName = formatted({
  maxCharacters: 100,
  tidy: tidyWords,
  findFlaw: (value) =>
    findOutsideName(value) ?? (countWords(value) < 2 ? { code: 'INCOMPLETE_NAME' } : undefined),
});

/** A first or a last name alone. */
export const namePart = formatted({
  maxCharacters: 100,
  tidy: tidyWords,
  findFlaw: (value) =>
    findOutsideName(value) ?? (countWords(value) < 1 ? { code: 'NEEDS_LETTER' } : undefined),
});

const label = (maxCharacters: number, alphabet: RegExp, code: FieldErrorCode) =>
  formatted({
    maxCharacters,
    tidy: tidyWords,
    findFlaw: (value) =>
      findOutside(alphabet, code)(value) ??
      (/[\p{L}\p{Nd}]/u.test(value) ? undefined : { code: 'NEEDS_LETTER' }),
  });

export const companyName = label(
  100,
  /^(?:\p{L}[\p{M}\p{Join_Control}]*|[\p{Nd} _%'’&.,-])+$/u,
  'COMPANY_NAME_CHARACTERS',
);

export const programName = label(
  100,
  /^(?:\p{L}[\p{M}\p{Join_Control}]*|[\p{Nd} &-])+$/u,
  'PROGRAM_NAME_CHARACTERS',
);

/** For a street, a city or a job title. */
export const alphanumWithAccentsAndPunctuation = (maxCharacters: number) =>
  label(
    maxCharacters,
    /^(?:\p{L}[\p{M}\p{Join_Control}]*|[\p{Nd} .,:;!?'’"()/&#°_·・、。،-])+$/u,
    'PUNCTUATION',
  );
