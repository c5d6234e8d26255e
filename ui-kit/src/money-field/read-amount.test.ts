import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount, writeAmount } from './read-amount';

test.each([
  ['en-GB', '1,000.50', 100_050],
  ['en-GB', '1,000', 100_000],
  ['en-GB', ' 1000.5 ', 100_050],
  ['en-GB', '19.99', 1_999],
  ['fr-FR', '1 000,50', 100_050],
  ['fr-FR', '1\u202f000,50', 100_050],
  ['fr-FR', '1000.50', 100_050],
  ['fr-FR', '0,07', 7],
])('in %s, "%s" is %i minor units', (locale, text, minorUnits) => {
  expect(readAmount(text, locale)).toEqual({ kind: 'amount', minorUnits });
});

test.each([
  ['en-GB', '1.000'],
  ['en-GB', '1,50'],
  ['en-GB', '0,500'],
  ['en-GB', '1.000,50'],
  ['fr-FR', '1,000'],
  ['fr-FR', '1.000'],
  ['fr-FR', '1,000.50'],
  ['fr-FR', '10 00'],
])('in %s, "%s" is questioned rather than guessed', (locale, text) => {
  expect(readAmount(text, locale)).toEqual({ kind: 'ambiguous' });
});

test.each(['-5', '1e3', 'ten', '1..0', '99999999999999999'])('"%s" is not an amount', (text) => {
  expect(readAmount(text, 'en-GB')).toEqual({ kind: 'invalid' });
});

test('blank text is empty, not zero', () => {
  expect(readAmount('  ', 'en-GB')).toEqual({ kind: 'empty' });
});

test.each(['en-GB', 'fr-FR'])('in %s, whatever is written reads back the same', (locale) => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e13 }), (minorUnits) => {
      expect(readAmount(writeAmount(minorUnits, locale), locale)).toEqual({
        kind: 'amount',
        minorUnits,
      });
    }),
  );
});
