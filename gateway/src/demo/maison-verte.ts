import { addMember, createOrganization } from '@parley/organizations';
import { setOrganizationBilling } from '@parley/payments';
import { maisonVerteBilling } from './billing-details';
import type { Cast } from './cast';
import { declareAssets } from './maison-verte-assets';
import { launchPrograms } from './maison-verte-programs';
import type { Stage } from './stage';

/** A French retailer with a full team, a bug bounty and a disclosure program. */
export async function foundMaisonVerte(stage: Stage, cast: Cast) {
  const owner = stage.as(cast.owner);
  const organization = await createOrganization(owner, {
    name: 'Maison Verte',
    currency: 'EUR',
    ownerId: cast.owner.id,
    plan: { tier: 'ENTERPRISE', package: 'BUG_BOUNTY' },
  });
  const organizationId = organization.id;

  await addMember(owner, { organizationId, userId: cast.manager.id, role: 'MANAGER' });
  await addMember(owner, { organizationId, userId: cast.assetManager.id, role: 'ASSET_MANAGER' });
  await addMember(owner, { organizationId, userId: cast.analyst.id, role: 'SECURITY_ANALYST' });
  await addMember(owner, { organizationId, userId: cast.developer.id, role: 'DEVELOPER' });
  await setOrganizationBilling(owner, organizationId, maisonVerteBilling);

  const assets = await declareAssets(stage, cast, organizationId);
  return { assets, ...(await launchPrograms(stage, cast, assets)) };
}
