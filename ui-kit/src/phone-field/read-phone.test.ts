import { expect, test } from 'vitest';
import { readPhone } from './read-phone';

test.each([
  ['06 39 98 12 34', 'FR', '+33639981234'],
  ['06.39.98.12.34', 'FR', '+33639981234'],
  ['+44 20 7946 0018', 'GB', '+442079460018'],
  ['0044 20 7946 0018', 'GB', '+442079460018'],
  ['tel: +33 (0)6 39 98 12 34', 'FR', '+33639981234'],
  ['', 'FR', ''],
])('in France, "%s" is a number of %s', (text, country, value) => {
  expect(readPhone(text, 'FR')).toMatchObject({ country, value });
});
