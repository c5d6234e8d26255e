import { expect, test } from 'vitest';
import { verdictOf } from './verdict';
import { skillScore, starRating } from './rating';

test('a rating is 1 to 5 whole stars, and a skill scores 0 or 1', () => {
  const stars = [0, 1, 2.5, 5, 6].map((number) => verdictOf(starRating, number));
  expect(stars).toEqual(['TOO_SMALL 1', 'accepted', 'INVALID', 'accepted', 'TOO_LARGE 5']);
  const scores = [-1, 0, 1, 2].map((number) => verdictOf(skillScore, number));
  expect(scores).toEqual(['TOO_SMALL 0', 'accepted', 'accepted', 'TOO_LARGE 1']);
});
