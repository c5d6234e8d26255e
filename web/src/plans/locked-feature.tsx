import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  offeredPackages,
  packageContents,
  planTiers,
  tierContents,
  type PlanFeature,
} from '@parley/schema';
import { ButtonLink, Card, EmptyState } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { paths } from '../paths';
import { useViewer, type CurrentOrganization } from '../session/viewer';
import { LockedFeatureDocument } from './locked-feature.gen';
import { featureNames, packageNames, tierNames } from './plan-names';
import { useFollowPlan } from './use-follow-plan';

interface Props {
  feature: PlanFeature;
  children: ReactNode;
}

/** Shows a feature of the current organization's plan, or how to get it. */
export function LockedFeature({ feature, children }: Props) {
  const { t } = useLingui();
  const { organization } = useViewer();
  if (!organization || organization.plan?.features.includes(feature)) return children;

  const name = t(featureNames[feature]);
  return (
    <PlanPrompt organization={organization} title={t`Not in your plan: ${name}`}>
      <IncludedIn features={[feature]} />
    </PlanPrompt>
  );
}

interface PromptProps {
  organization: CurrentOrganization;
  title: string;
  children: ReactNode;
}

/** Stands in for what the plan locks, and says who can do something about it. */
export function PlanPrompt({ organization: { id, viewerActions }, title, children }: PromptProps) {
  // The plan may have changed since the app was opened.
  useFollowPlan(useQuery(LockedFeatureDocument, { variables: { id } }).data?.organization?.plan);

  const plans = viewerActions.includes('VIEW_PLAN') && (
    <ButtonLink href={paths.organizationSubscription(id)}>
      <Trans>See the plans</Trans>
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState icon="lock" title={title} action={plans}>
        {children}{' '}
        {!viewerActions.includes('REQUEST_PLAN') && (
          <Trans>The organization’s owner can ask for another plan.</Trans>
        )}
      </EmptyState>
    </Card>
  );
}

/** Names the tiers, or else the packages, that have any of these features. */
export function IncludedIn({ features }: { features: PlanFeature[] }) {
  const { t, i18n } = useLingui();
  const hasOne = (contents: { features: PlanFeature[] }) =>
    features.some((feature) => contents.features.includes(feature));
  const tiers = planTiers.filter((tier) => hasOne(tierContents[tier]));
  const packages = offeredPackages.filter((name) => hasOne(packageContents[name]));

  const names = new Intl.ListFormat(i18n.locale, { type: 'disjunction' }).format(
    tiers.length > 0
      ? tiers.map((tier) => t(tierNames[tier]))
      : packages.map((name) => t(packageNames[name])),
  );
  return tiers.length > 0
    ? t`It comes with the ${names} tier.`
    : t`It comes with the ${names} package.`;
}
