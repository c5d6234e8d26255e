import { createAsset, createOrganization } from '@parley/organizations';
import { setOrganizationBilling } from '@parley/payments';
import { launchProgram } from '@parley/programs';
import type { Cast } from './cast';
import type { Stage } from './stage';

/** A German carrier with one disclosure program and a new subsidiary, and no link to Maison Verte. */
export async function foundHaldenFreight(stage: Stage, { outsider }: Cast) {
  const owner = stage.as(outsider);
  const { id: organizationId } = await createOrganization(owner, {
    name: 'Halden Freight',
    ownerId: outsider.id,
  });
  await setOrganizationBilling(owner, { organizationId, country: 'DE' });
  await createOrganization(owner, {
    name: 'Halden Robotics',
    ownerId: outsider.id,
    plan: { tier: 'PROJECT', package: 'NO_PLAN' },
  });
  const asset = await createAsset(owner, {
    organizationId,
    title: 'Parcel tracking',
    type: 'CUSTOMER_AREA',
    criticality: 'HIGH',
    description: 'Where customers follow a parcel and change its delivery.',
    targets: ['https://track.halden.test'],
  });

  return launchProgram(owner, {
    organizationId,
    assetId: asset.id,
    type: 'VDP',
    name: 'Halden Freight Disclosure',
    description: 'Report weaknesses in our tracking site here. Use only your own parcel numbers.',
    targets: ['https://track.halden.test'],
  });
}
