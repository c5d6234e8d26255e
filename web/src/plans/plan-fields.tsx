import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { offeredPackages, planTiers, type PlanPackage, type PlanTier } from '@parley/schema';
import { ChoiceGroup, type FieldProps } from '@parley/ui-kit';
import { packageNames, tierNames } from './plan-names';

const tierSummaries: Record<PlanTier, MessageDescriptor> = {
  PROJECT: msg`For a few assets.`,
  ENTERPRISE: msg`More assets, the audit log and single sign-on.`,
  CORPORATE: msg`The most assets, and a dedicated account manager.`,
};

const packageSummaries: Record<PlanPackage, MessageDescriptor> = {
  VDP: msg`Vulnerability disclosure programs only.`,
  BUG_BOUNTY: msg`Bug bounties, pentests and disclosure programs.`,
  VOC: msg`Every type of program, and the Vulnerability Operations Center.`,
  CUSTOM: msg`What an admin has chosen for this organization.`,
  NO_PLAN: msg`No dashboard or directory. Reports stay readable.`,
};

export function TierField(field: Omit<FieldProps<PlanTier>, 'label'>) {
  const { t } = useLingui();
  const options = planTiers.map((value) => ({
    value,
    label: t(tierNames[value]),
    description: t(tierSummaries[value]),
  }));
  return <ChoiceGroup {...field} label={t`Tier`} options={options} />;
}

interface PackageFieldProps extends Omit<FieldProps<PlanPackage>, 'label'> {
  /** What can be chosen besides the packages on offer to everyone. */
  extras?: PlanPackage[];
}

export function PackageField({ extras = [], ...field }: PackageFieldProps) {
  const { t } = useLingui();
  const options = [...offeredPackages, ...extras].map((value) => ({
    value,
    label: t(packageNames[value]),
    description: t(packageSummaries[value]),
  }));
  return <ChoiceGroup {...field} label={t`Package`} options={options} />;
}
