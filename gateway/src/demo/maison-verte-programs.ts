import { wstgTemplateId } from '@parley/programs';
import { days, later } from '@parley/kit';
import { dayInUtc } from '@parley/schema';
import type { Cast } from './cast';
import { admit, launchProgram, strikeForceGroupIds } from './launch-program';
import type { declareAssets } from './maison-verte-assets';
import { euros, type Stage } from './stage';

export const rules = `## Rules

- Test only with accounts that you created yourself.
- Keep automated tools under 5 requests a second.
- Stop as soon as you reach another customer's data, and tell us what you saw.`;

const languages = ['en', 'fr'];

export type Assets = Awaited<ReturnType<typeof declareAssets>>;

/** The bug bounty with its first researchers, and the disclosure program. */
export async function launchPrograms(stage: Stage, cast: Cast, { shop, websites }: Assets) {
  const [owner, admin] = [stage.as(cast.owner), stage.as(cast.admin)];
  const groupIds = await strikeForceGroupIds(owner, shop.organizationId, 'ON_INVITATION');

  const bounty = await launchProgram(owner, admin, {
    assetId: shop.id,
    type: 'BUG_BOUNTY',
    content: {
      name: 'Maison Verte Shop',
      description: `We sell plants and garden furniture to 400,000 households. What matters most to us is our customers' **personal data** and the **checkout**.\n\n${rules}`,
      mission:
        "Try to read or change another customer's orders, or to pay less than the price shown.",
      vulnerabilities:
        'We reward broken access control, injection, and flaws in the logic of baskets and coupons. A missing header alone does not qualify.',
      targetTypes: ['WEB_APP'],
      targets: ['https://shop.maisonverte.test', 'https://api.maisonverte.test'],
      technicalInformation:
        'Add the header `X-Bounty: your-username` to your requests, so that our firewall lets them through.',
      outOfScopeTargets: ['https://pay.maisonverte.test'],
      outOfScopeDescription:
        'Our payment provider runs the payment page. No denial of service, and no phishing of our staff.',
      lowReward: euros(100),
      mediumReward: euros(250),
      highReward: euros(600),
      criticalReward: euros(1_000),
      groupIds,
      languages,
      allowsCollaboration: true,
    },
  });
  const vdp = await launchProgram(owner, admin, {
    assetId: websites.id,
    type: 'VDP',
    content: {
      name: 'Maison Verte Disclosure',
      description: `Found a weakness in one of our public sites? Tell us here. This program pays no reward, and we will not pursue anyone who follows its rules.\n\n${rules}`,
      targetTypes: ['WEBSITE'],
      targets: ['*.maisonverte.test'],
      outOfScopeTargets: ['pay.maisonverte.test'],
      languages,
    },
  });

  for (const researcher of [cast.researcher, cast.nullroute, cast.zoe]) {
    await admit(stage, cast.owner, bounty.id, researcher);
  }
  return { bounty, vdp };
}

/** Its one mission is under way when the story ends. */
export async function launchPentest(stage: Stage, cast: Cast, { warehouse }: Assets) {
  const [owner, admin] = [stage.as(cast.owner), stage.as(cast.admin)];
  const groupIds = await strikeForceGroupIds(owner, warehouse.organizationId, 'ON_INVITATION');
  const pentest = await launchProgram(owner, admin, {
    assetId: warehouse.id,
    type: 'PENTEST',
    content: {
      name: 'Warehouse Pentest',
      description: `A grey-box test of the tool that our warehouses use for stock and shipping, on its staging copy.\n\n${rules}`,
      targetTypes: ['WEB_APP'],
      targets: ['https://warehouse.staging.maisonverte.test'],
      testAccounts: 'Picker: `picker-7` / `Fougere-0417`\n\nSupervisor: `lead-2` / `Lavande-9902`',
      monitoring: 'VPN',
      checklistTemplateId: wstgTemplateId,
      groupIds,
      languages,
    },
  });

  const dayIn = (count: number) => dayInUtc(later(owner.clock.now(), days(count)));
  const mission = { startsOn: dayIn(78), endsOn: dayIn(106), amount: euros(4_000) };
  await admit(stage, cast.owner, pentest.id, cast.researcher, mission);
  return pentest;
}
