import { expect, test } from 'vitest';
import { orderProvenBy, readDate } from './dates';

const read = (cell, order = null, zone = 'UTC') => readDate(cell, order, zone).toISOString();

test.each([
  '2024-03-05T14:07:00.000Z',
  '2024-03-05 14:07:00 UTC',
  '2024/3/5 14:07',
  '2024-03-05T15:07:00+01:00',
  '2024-03-05 09:07:00 -0500',
  'March 5th, 2024 at 2:07 PM',
  'Mar 5, 2024, 2:07\u202fpm',
  'Tue, 05 Mar 2024 14:07:00 GMT',
  '05/Mar/24 2:07 PM',
  'mardi 5 mars 2024 à 14h07',
])('%s needs no option', (cell) => {
  expect(read(cell)).toBe('2024-03-05T14:07:00.000Z');
});

test('a time without an offset is in the given zone, summer time included', () => {
  expect(read('20240105', null, 'Europe/Paris')).toBe('2024-01-04T23:00:00.000Z');
  expect(read('5 juil. 2024 12:30 am', null, 'Europe/Paris')).toBe('2024-07-04T22:30:00.000Z');
  expect(read('2024-07-05T00:30:00.057Z', null, 'Europe/Paris')).toBe('2024-07-05T00:30:00.057Z');
});

test('day and month are never guessed', () => {
  for (const cell of ['05/03/2024', '5.3.2024', '25/03/24']) {
    expect(() => read(cell)).toThrow('AMBIGUOUS_DATE');
  }
  expect(read('05/03/2024', 'DAY_FIRST')).toMatch(/^2024-03-05/);
  expect(read('05/03/24', 'MONTH_FIRST')).toMatch(/^2024-05-03/);
  expect(read('3/3/2024')).toMatch(/^2024-03-03/);
  expect(['25/03/2024', '3-25-2024 10:00', '05/03/2024', '25/03/24'].map(orderProvenBy)).toEqual([
    'DAY_FIRST',
    'MONTH_FIRST',
    undefined,
    undefined,
  ]);
});

test.each([
  '2023-02-29',
  '25/03/2024',
  '2024-03-05 25:00',
  '45356',
  '5 jui 2024',
  '2024-03-05 14:07 EST',
  '',
])('"%s" is refused, and not moved to a date that exists', (cell) =>
  expect(() => read(cell, 'MONTH_FIRST')).toThrow('INVALID_DATE'),
);
