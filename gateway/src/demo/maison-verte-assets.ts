import { changeAssetOwner, createAsset, setAssetStatus } from '@parley/organizations';
import type { AssetDetails } from '@parley/schema';
import type { Cast } from './cast';
import type { Stage } from './stage';

type Known = { id: string };

/** Three assets that have programs and the whole team, and five that only some of it can access. */
export async function declareAssets(stage: Stage, cast: Cast, organizationId: string) {
  const { owner, manager, assetManager, analyst, developer } = cast;
  const everyone = [assetManager, analyst, developer];
  const declare = (by: Known, team: Known[], details: Partial<AssetDetails> & { title: string }) =>
    createAsset(stage.as(by), { organizationId, memberIds: team.map(({ id }) => id), ...details });

  const shop = await declare(assetManager, everyone, {
    title: 'Online shop',
    type: 'E_COMMERCE',
    criticality: 'CRITICAL',
    description:
      'The storefront and the API behind it: catalogue, accounts, basket and **checkout**.\n\nCard payments go through our provider at `pay.maisonverte.test`, which is not ours to have tested.',
    targets: ['https://shop.maisonverte.test', 'https://api.maisonverte.test'],
    monitoringPerimeters: ['shop.maisonverte.test', 'api.maisonverte.test', '203.0.113.0/28'],
  });
  const warehouse = await declare(manager, everyone, {
    title: 'Warehouse back office',
    environment: 'STAGING',
    criticality: 'HIGH',
    description: 'Stock and shipping for our two warehouses. This copy is reset every night.',
    targets: ['https://warehouse.staging.maisonverte.test'],
    monitoringPerimeters: ['warehouse.staging.maisonverte.test'],
  });
  const websites = await declare(owner, everyone, {
    title: 'Public websites',
    type: 'SHOWCASE_WEBSITE',
    description: 'The company site, the gardening blog and the careers pages.',
    targets: ['maisonverte.test', '*.maisonverte.test'],
  });

  const android = await declare(assetManager, [developer], {
    title: 'Maison Verte for Android',
    type: 'ANDROID_APP',
    criticality: 'HIGH',
    description: 'The shop and the loyalty card, on a phone.',
    targets: ['test.maisonverte.shop', 'Maison Verte Beta'],
  });
  await declare(manager, [analyst], {
    title: 'Head office network',
    type: 'IP_RANGE',
    criticality: 'CRITICAL',
    description: 'The VPN gateway, mail relays and telephony of our office in Nantes.',
    targets: ['198.51.100.0/26', '2001:db8:44::/48', 'vpn.maisonverte.test:8443'],
    monitoringPerimeters: ['198.51.100.0/26'],
  });
  await declare(owner, [], {
    title: 'Payroll database',
    type: 'DATABASE',
    criticality: 'CRITICAL',
    description: 'Salaries and bank details. Access is kept to managers.',
    targets: ['192.0.2.40:5432'],
  });

  const controller = await declare(assetManager, [], {
    title: 'Watering controller',
    type: 'IOT',
    environment: 'DEVELOPMENT',
    criticality: 'LOW',
    description: 'A connected tap timer, due on sale next spring.',
    targets: ['Arroseur MV-200 (firmware 0.9)', 'https://devices.dev.maisonverte.test'],
  });
  await changeAssetOwner(stage.as(assetManager), { assetId: controller.id, userId: developer.id });

  const campaign = await declare(assetManager, [analyst], {
    title: 'Spring contest site',
    type: 'CMS',
    criticality: 'LOW',
    description: 'Taken offline when the contest ended.',
    targets: ['https://concours.maisonverte.test'],
  });
  await setAssetStatus(stage.as(assetManager), campaign.id, 'INACTIVE');
  return { shop, warehouse, websites, android };
}
