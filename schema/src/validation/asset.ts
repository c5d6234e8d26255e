import * as z from 'zod/mini';
import {
  assetEnvironments,
  assetTypes,
  criticalities,
  isOnNetwork,
  type AssetType,
} from '../assets';
import type { Rules } from './field-errors';
import {
  monitoredTargets,
  networkTargets,
  offNetworkTargets,
  type TargetList,
} from './target-list';
import { formatted, text } from './text';

export const assetLimits = { titleCharacters: 100, descriptionCharacters: 10_000 } as const;

export const targetListOf = (type: AssetType) =>
  isOnNetwork(type) ? networkTargets : offNetworkTargets;

const details = {
  title: formatted({
    maxCharacters: assetLimits.titleCharacters,
    tidy: (title) => title.normalize('NFC').replace(/\s+/g, ' '),
  }),
  environment: z.enum(assetEnvironments),
  criticality: z.enum(criticalities),
  description: text(assetLimits.descriptionCharacters),
  monitoringPerimeters: monitoredTargets.rules,
};

const assetsOf = (types: AssetType[], { rules }: TargetList) =>
  z.object({ type: z.enum(types), targets: rules, ...details });

export const assetRules: Rules<AssetDetails, AssetDetails> = z.discriminatedUnion('type', [
  assetsOf(assetTypes.filter(isOnNetwork), networkTargets),
  assetsOf(
    assetTypes.filter((type) => !isOnNetwork(type)),
    offNetworkTargets,
  ),
]);

export type AssetDetails = z.output<ReturnType<typeof assetsOf>>;

/** What a new asset has until it is told otherwise. */
export const blankAsset: AssetDetails = {
  title: '',
  type: 'WEB_APP',
  environment: 'PRODUCTION',
  criticality: 'MEDIUM',
  description: '',
  targets: [],
  monitoringPerimeters: [],
};
