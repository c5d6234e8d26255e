import { createAsset, createOrganization } from '@parley/organizations';
import { setOrganizationBilling } from '@parley/payments';
import { haldenBilling } from './billing-details';
import type { Cast } from './cast';
import { launchProgram } from './launch-program';
import type { Stage } from './stage';

/** A German carrier with one disclosure program and a new subsidiary, and no link to Maison Verte. */
export async function foundHaldenFreight(stage: Stage, { outsider, admin }: Cast) {
  const owner = stage.as(outsider);
  const { id: organizationId } = await createOrganization(owner, {
    name: 'Halden Freight',
    currency: 'EUR',
    ownerId: outsider.id,
  });
  await setOrganizationBilling(owner, organizationId, haldenBilling);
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

  return launchProgram(owner, stage.as(admin), {
    assetId: asset.id,
    type: 'VDP',
    content: {
      name: 'Halden Freight Disclosure',
      description: 'Report weaknesses in our tracking site here. Use only your own parcel numbers.',
      targets: ['https://track.halden.test'],
    },
  });
}
