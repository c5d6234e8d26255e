import type { MessageDescriptor } from '@lingui/core';
import { useLingui } from '@lingui/react/macro';
import { assetEnvironments, assetStatuses, assetTypes, criticalities } from '@parley/schema';
import {
  assetStatusNames,
  assetTypeNames,
  criticalityNames,
  environmentNames,
} from './asset-names';

/** The choices that the form and the list's filters offer. */
export function useAssetOptions() {
  const { t } = useLingui();
  const options = <Value extends string>(
    values: readonly Value[],
    names: Record<Value, MessageDescriptor>,
  ) => values.map((value) => ({ value, label: t(names[value]) }));

  return {
    types: options(assetTypes, assetTypeNames),
    environments: options(assetEnvironments, environmentNames),
    criticalities: options(criticalities, criticalityNames),
    statuses: options(assetStatuses, assetStatusNames),
  };
}
