import { useLingui } from '@lingui/react/macro';
import { Badge, Inline } from '@parley/ui-kit';
import { packageNames, tierNames, type PlanChoice } from './plan-names';

export function PlanBadges({ plan }: { plan: PlanChoice }) {
  const { t } = useLingui();
  return (
    <Inline gap={1}>
      <Badge>{t(tierNames[plan.tier])}</Badge>
      <Badge tone={plan.package === 'NO_PLAN' ? 'warning' : 'accent'}>
        {t(packageNames[plan.package])}
      </Badge>
    </Inline>
  );
}
