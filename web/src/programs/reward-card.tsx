import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, Money, SeverityBadge } from '@parley/ui-kit';
import type { Rewards } from './content';

const levels = [
  ['critical', 'CRITICAL'],
  ['high', 'HIGH'],
  ['medium', 'MEDIUM'],
  ['low', 'LOW'],
] as const;

export function RewardCard({ rewards }: { rewards: Rewards }) {
  const { t } = useLingui();
  return (
    <Card title={t`Reward table`}>
      <DescriptionList>
        {levels.map(([level, severity]) => (
          <Description key={level} term={<SeverityBadge severity={severity} />}>
            {rewards[level] ? <Money value={rewards[level]} /> : t`Not set`}
          </Description>
        ))}
      </DescriptionList>
    </Card>
  );
}
