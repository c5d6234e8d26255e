import { expect, test } from 'vitest';
import { thinOut, valueTicks } from './ticks';

test.each([
  { values: [3, 42], ticks: [0, 10, 20, 30, 40, 50] },
  { values: [1, 2], ticks: [0, 1, 2] },
  { values: [-30, 55], ticks: [-40, -20, 0, 20, 40, 60] },
  { values: [0.05, 0.35], ticks: [0, 0.1, 0.2, 0.3, 0.4] },
  { values: [0, 0], ticks: [0, 1] },
])('the axis of $values has round ticks that include zero', ({ values, ticks }) => {
  expect(valueTicks(values)).toEqual(ticks);
});

test('labels are dropped evenly, and only when they would overlap', () => {
  expect(thinOut(['a', 'b', 'c', 'd'], 50, 200)).toEqual(['a', 'b', 'c', 'd']);
  expect(thinOut(['a', 'b', 'c', 'd'], 50, 199)).toEqual(['a', 'c']);
});
