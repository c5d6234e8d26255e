import { expect, test } from 'vitest';
import { dayIn, daysOfMonth, monthIn } from './calendar';

test.each([
  ['2027-01-31T22:59:59.999Z', '2027-01'],
  ['2027-01-31T23:30:00.000Z', '2027-02'],
  ['2027-06-30T21:59:59.999Z', '2027-06'],
  ['2027-06-30T22:00:00.000Z', '2027-07'],
  ['2026-12-31T23:00:00.000Z', '2027-01'],
])('in Paris, %s is in %s', (time, month) => {
  expect(monthIn('Europe/Paris', new Date(time))).toBe(month);
});

test('a day is written year first, with its zeros', () => {
  expect(dayIn('America/New_York', new Date('2027-03-05T03:00:00Z'))).toBe('2027-03-04');
});

test.each([
  ['2027-02', '2027-02-28'],
  ['2028-02', '2028-02-29'],
  ['2027-12', '2027-12-31'],
])('%s ends on %s', (month, end) => {
  expect(daysOfMonth(month)).toEqual({ start: `${month}-01`, end });
});
