import { assetEnvironments, assetStatuses, assetTypes, criticalities } from '@parley/schema';
import { optionsOf } from '../forms/options-of';
import {
  assetStatusNames,
  assetTypeNames,
  criticalityNames,
  environmentNames,
} from './asset-names';

/** The choices that the form and the list's filters offer. */
export function assetOptions() {
  return {
    types: optionsOf(assetTypes, assetTypeNames),
    environments: optionsOf(assetEnvironments, environmentNames),
    criticalities: optionsOf(criticalities, criticalityNames),
    statuses: optionsOf(assetStatuses, assetStatusNames),
  };
}
