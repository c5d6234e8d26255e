import { blankContent, findGaps } from '@parley/schema';
import { expect, test } from 'vitest';
import { suggestRewards } from './suggest-rewards';

test('a black-box web application is worth 150 to 4,000', () => {
  expect(suggestRewards('WEB_APPLICATION', 'BLACK')).toEqual({
    lowReward: 15_000,
    mediumReward: 60_000,
    highReward: 200_000,
    criticalReward: 400_000,
  });
});

test('rounding leaves even the smallest table positive and ascending', () => {
  const content = { ...blankContent('EUR'), ...suggestRewards('OTHER', 'GREY') };
  const gaps = findGaps('BUG_BOUNTY', content).filter(({ path }) => path.endsWith('Reward'));
  expect(gaps).toEqual([]);
});
