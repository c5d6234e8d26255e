import { addMember, createOrganization } from '@parley/organizations';
import { creditRefill, setOrganizationBilling } from '@parley/payments';
import { acceptInvitation, inviteResearcher, launchProgram } from '@parley/programs';
import type { Cast } from './cast';
import { declareAssets } from './maison-verte-assets';
import { euros, type Stage } from './stage';

const rules = `## Rules

- Test only with accounts that you created yourself.
- Keep automated tools under 5 requests a second.
- Stop as soon as you reach another customer's data, and tell us what you saw.

We review each report within 7 days.`;

/** A French retailer with a full team, a filled wallet and a program of each type. */
export async function foundMaisonVerte(stage: Stage, cast: Cast) {
  const owner = stage.as(cast.owner);
  const organization = await createOrganization(owner, {
    name: 'Maison Verte',
    ownerId: cast.owner.id,
    plan: { tier: 'ENTERPRISE', package: 'BUG_BOUNTY' },
  });
  const organizationId = organization.id;

  await addMember(owner, { organizationId, userId: cast.manager.id, role: 'MANAGER' });
  await addMember(owner, { organizationId, userId: cast.assetManager.id, role: 'ASSET_MANAGER' });
  await addMember(owner, { organizationId, userId: cast.analyst.id, role: 'SECURITY_ANALYST' });
  await addMember(owner, { organizationId, userId: cast.developer.id, role: 'DEVELOPER' });
  await setOrganizationBilling(owner, { organizationId, country: 'FR' });
  await creditRefill(stage.as(cast.admin), {
    organizationId,
    amount: euros(75_000),
    currency: 'EUR',
    reference: 'MV-0001',
  });

  const { shop, warehouse, websites } = await declareAssets(stage, cast, organizationId);

  const bounty = await launchProgram(owner, {
    organizationId,
    assetId: shop.id,
    type: 'BUG_BOUNTY',
    name: 'Maison Verte Shop',
    description: `We sell plants and garden furniture to 400,000 households. What matters most to us is our customers' **personal data** and the **checkout**.\n\n${rules}`,
    targets: ['https://shop.maisonverte.test', 'https://api.maisonverte.test'],
    outOfScopeTargets: ['https://pay.maisonverte.test'],
    lowReward: euros(100),
    mediumReward: euros(250),
    highReward: euros(600),
    criticalReward: euros(1_000),
  });
  const pentest = await launchProgram(owner, {
    organizationId,
    assetId: warehouse.id,
    type: 'PENTEST',
    name: 'Warehouse Pentest',
    description: `A grey-box test of the tool that our warehouses use for stock and shipping, on its staging copy.\n\n${rules}`,
    targets: ['https://warehouse.staging.maisonverte.test'],
  });
  const vdp = await launchProgram(owner, {
    organizationId,
    assetId: websites.id,
    type: 'VDP',
    name: 'Maison Verte Disclosure',
    description: `Found a weakness in one of our public sites? Tell us here. This program pays no reward, and we will not pursue anyone who follows its rules.\n\n${rules}`,
    targets: ['*.maisonverte.test'],
    outOfScopeTargets: ['pay.maisonverte.test'],
  });

  for (const [program, researcher] of [
    [bounty, cast.researcher],
    [bounty, cast.nullroute],
    [bounty, cast.zoe],
    [pentest, cast.researcher],
  ] as const) {
    const invited = { programId: program.id, researcherId: researcher.id };
    const invitation = await inviteResearcher(owner, invited);
    await acceptInvitation(stage.as(researcher), invitation.id);
  }
  return { bounty, pentest, vdp };
}
