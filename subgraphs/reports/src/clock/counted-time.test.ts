import { days, hours } from '@parley/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countAt, momentOf } from './counted-time';

const after = (calendar, start, count) =>
  momentOf(calendar, countAt(calendar, new Date(start)) + days(count));

// In 2026, summer time runs from 29 March to 25 October in Paris, and from 8 March in New York.
test.each([
  ['a plain week', false, 'Europe/Paris', '2026-01-05T10:00+01:00', 7, '2026-01-12T10:00+01:00'],
  ['into summer', false, 'Europe/Paris', '2026-03-27T10:00+01:00', 3, '2026-03-30T10:00+02:00'],
  ['into winter', false, 'Europe/Paris', '2026-10-24T10:00+02:00', 1, '2026-10-25T10:00+01:00'],
  ['a skipped hour', false, 'Europe/Paris', '2026-03-28T02:30+01:00', 1, '2026-03-29T03:30+02:00'],
  ['a double hour', false, 'Europe/Paris', '2026-10-24T02:30+02:00', 1, '2026-10-25T02:30+01:00'],
  ['from a Friday', true, 'Europe/Paris', '2026-01-09T17:00+01:00', 1, '2026-01-12T17:00+01:00'],
  ['from a Saturday', true, 'Europe/Paris', '2026-01-10T09:00+01:00', 1, '2026-01-13T00:00+01:00'],
  ['from a Sunday', true, 'Europe/Paris', '2026-01-11T23:00+01:00', 5, '2026-01-19T00:00+01:00'],
  ['two weekends', true, 'Europe/Paris', '2026-01-08T12:00+01:00', 7, '2026-01-19T12:00+01:00'],
  ['both at once', true, 'America/New_York', '2026-03-06T16:00-05:00', 1, '2026-03-09T16:00-04:00'],
  ['Sunday in UTC', true, 'Asia/Tokyo', '2026-01-12T08:00+09:00', 1, '2026-01-13T08:00+09:00'],
])('a target is counted on the wall clock: %s', (_, countsBusinessDays, timeZone, from, n, to) => {
  expect(after({ countsBusinessDays, timeZone }, from, n)).toEqual(new Date(to));
});

test('business days end on a weekday, at the hour that they began', () => {
  const zones = ['Europe/Paris', 'America/Los_Angeles', 'Australia/Lord_Howe', 'Asia/Kathmandu'];
  const rolls = [fc.constantFrom(...zones), fc.nat(20_000), fc.integer({ min: 1, max: 90 })];
  const property = fc.property(...rolls, (timeZone, hour, count) => {
    const start = new Date(Date.UTC(2026, 0, 1) + hours(hour));
    const read = (time, part) => time.toLocaleString('en-GB', { timeZone, ...part });
    const weekday = (time) => read(time, { weekday: 'short' });
    const week = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'];
    fc.pre(week.includes(weekday(start)));

    const due = after({ countsBusinessDays: true, timeZone }, start, count);
    const places = week.indexOf(weekday(start)) + count;
    expect(weekday(due)).toBe(week[places % 5]);
    expect(read(due, { timeStyle: 'short' })).toBe(read(start, { timeStyle: 'short' }));
    expect(Math.round((due - start) / days(1))).toBe(count + 2 * Math.floor(places / 5));
  });
  fc.assert(property, { seed: 11, numRuns: 100 });
});
