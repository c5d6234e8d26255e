import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import {
  alphanumWithAccentsAndPunctuation,
  companyName,
  fullName,
  namePart,
  programName,
  username,
} from './names';
import { line, noDigits } from './text';

test.each([
  ['r2-d2&co', 'accepted'],
  ['李明', 'accepted'],
  ['हिन्दी', 'accepted'],
  ['𠮷'.repeat(25), 'accepted'],
  ['e\u0301'.repeat(25), 'accepted'],
  [' ', 'REQUIRED'],
  ['e\u0301', 'TOO_SHORT 2'],
  ['a'.repeat(26), 'TOO_LONG 25'],
  ['two words', 'USERNAME_CHARACTERS'],
  ['snake_case', 'USERNAME_CHARACTERS'],
  ['me@example.com', 'USERNAME_CHARACTERS'],
  ['\u0301ab', 'USERNAME_CHARACTERS'],
  ['ad\u200dmin', 'FORBIDDEN_CHARACTER U+200D'],
  ['admin\u3164', 'FORBIDDEN_CHARACTER U+3164'],
  ['admin\ufe0f', 'FORBIDDEN_CHARACTER U+FE0F'],
])('the username %j is %s', (value, verdict) => {
  expect(verdictOf(username, value)).toBe(verdict);
});

test.each([
  ["Zoë O'Brien-Łukasz", 'accepted'],
  ['Jeanne d’Arc', 'accepted'],
  ['J. R. R. Tolkien', 'accepted'],
  ['李 明', 'accepted'],
  ['ジョン・スミス', 'accepted'],
  ['علی\u200cرضا محمدی', 'accepted'],
  ['ශ්\u200dරී කුමාර', 'accepted'],
  ['Madonna', 'INCOMPLETE_NAME'],
  ['Madonna -', 'INCOMPLETE_NAME'],
  ['Agent 47', 'NAME_CHARACTERS'],
  ['<b>Ada</b> Lovelace', 'NAME_CHARACTERS'],
  ['Ada \u202eLovelace', 'FORBIDDEN_CHARACTER U+202E'],
  ['Ada \u3164', 'FORBIDDEN_CHARACTER U+3164'],
  ['Ada \u200dLovelace', 'FORBIDDEN_CHARACTER U+200D'],
  [`Ada ${'a'.repeat(97)}`, 'TOO_LONG 100'],
])('the full name %j is %s', (value, verdict) => {
  expect(verdictOf(fullName, value)).toBe(verdict);
});

test('names are trimmed and composed, with single spaces', () => {
  expect(username.parse(' Zoe\u0308 ')).toBe('Zoë');
  expect(fullName.parse(' Zoe\u0308   Martin ')).toBe('Zoë Martin');
  expect(fullName.parse('李\u3000明')).toBe('李 明');
});

test('a first or last name may be one letter, but not none', () => {
  expect(verdictOf(namePart, '李')).toBe('accepted');
  expect(verdictOf(namePart, '-')).toBe('NEEDS_LETTER');
  expect(verdictOf(namePart, 'R2')).toBe('NAME_CHARACTERS');
});

test.each([
  ["L'Atelier_100% Saint-Ouen", 'accepted'],
  ['Johnson & Sons, Inc.', 'accepted'],
  ['株式会社ソニー', 'accepted'],
  ['Acme <script>', 'COMPANY_NAME_CHARACTERS'],
  ['...', 'NEEDS_LETTER'],
])('the company name %j is %s', (value, verdict) => {
  expect(verdictOf(companyName, value)).toBe(verdict);
});

test('a program name has letters, digits, hyphens, ampersands and spaces', () => {
  expect(verdictOf(programName, 'R&D Sécurité 2027 - Web')).toBe('accepted');
  expect(verdictOf(programName, 'Shop_v2')).toBe('PROGRAM_NAME_CHARACTERS');
});

test('a street has common punctuation, and a city no digits of any script', () => {
  const street = alphanumWithAccentsAndPunctuation(60);
  expect(verdictOf(street, '12 bis, rue de l’Église (bât. A/2)')).toBe('accepted');
  expect(verdictOf(street, '12 <rue>')).toBe('PUNCTUATION');

  const city = line(60).check(noDigits);
  expect(verdictOf(city, 'Saint-Étienne')).toBe('accepted');
  expect(verdictOf(city, 'Paris 11')).toBe('DIGITS_NOT_ALLOWED');
  expect(verdictOf(city, 'Paris ١١')).toBe('DIGITS_NOT_ALLOWED');
});
