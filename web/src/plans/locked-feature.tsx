import { Trans, useLingui } from '@lingui/react/macro';
import type { PlanFeature } from '@parley/schema';
import { ButtonLink, Card, EmptyState } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

interface Props {
  feature: PlanFeature;
  children: ReactNode;
}

/** Shows a feature of the current organization's plan, or how to get it. */
export function LockedFeature({ feature, children }: Props) {
  const { t } = useLingui();
  const { organization } = useViewer();
  if (!organization || organization.plan?.features.includes(feature)) return children;

  const plans = organization.viewerActions.includes('VIEW_PLAN') && (
    <ButtonLink href={paths.organizationSubscription(organization.id)}>
      <Trans>See the plans</Trans>
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState icon="lock" title={t`Not in your plan`} action={plans}>
        <Trans>The organization’s owner can ask for a plan that includes this.</Trans>
      </EmptyState>
    </Card>
  );
}
