import { expect, test } from 'vitest';
import { vectorIn, withMetric } from './edit-vector';

const vector = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N';

test('the first choice gives a whole vector, and "not defined" leaves a metric out', () => {
  expect(withMetric({ version: '3.1', metrics: new Map() }, 'C', 'H')).toBe(vector);
  const metrics = new Map(Object.entries({ E: 'U', C: 'H' }));
  expect(withMetric({ version: '3.1', metrics }, 'E', 'X')).toBe(vector);
});

test.each([
  [`https://calculator.test/3.1#${vector}`, vector],
  [`7.5 (${vector})`, vector],
  [`${vector}/E`, `${vector}/E`],
  ['CVSS:3.1/AV', 'CVSS:3.1/AV'],
])('%s is read as %s', (pasted, expected) => {
  expect(vectorIn(pasted)).toBe(expected);
});
