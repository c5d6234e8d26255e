import { minutes } from '@parley/kit';
import { addToGroup, confirmPlanRequest, createGroup, requestPlan } from '@parley/organizations';
import type { Cast } from './cast';
import type { Stage } from './stage';

/** Maison Verte moves up to the largest plan, and its manager picks the researchers that it trusts. */
export async function growMaisonVerte({ as, wait }: Stage, cast: Cast, organizationId: string) {
  const wanted = { tier: 'CORPORATE', package: 'VOC' } as const;
  const request = await requestPlan(as(cast.owner), organizationId, wanted);
  await wait(minutes(20));
  await confirmPlanRequest(as(cast.admin), request.id);

  const manager = as(cast.manager);
  const groups = [
    {
      name: 'Shop regulars',
      accessMode: 'OPEN',
      members: [cast.researcher, cast.nullroute, cast.zoe],
    },
    { name: 'Pentest shortlist', accessMode: 'ON_INVITATION', members: [cast.researcher] },
  ] as const;
  for (const { members, ...input } of groups) {
    const group = await createGroup(manager, organizationId, input);
    for (const { id } of members) await addToGroup(manager, group.id, id);
  }
}

/** Halden Freight's request is still in the admins' queue when the story ends. */
export const askForEnterprise = ({ as }: Stage, { outsider }: Cast, organizationId: string) =>
  requestPlan(as(outsider), organizationId, { tier: 'ENTERPRISE', package: 'BUG_BOUNTY' });
