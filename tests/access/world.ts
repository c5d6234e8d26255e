import { serviceContext } from '@parley/kit';
import { addMember, createAsset, createOrganization } from '@parley/organizations';
import { Client } from '../testkit/client';
import { PostCommentDocument } from '../testkit/operations.gen';
import { launchProgram } from '../testkit/programs';
import { submittedReport } from '../testkit/reports';
import { createPerson, createTenant } from '../testkit/tenant';
import { settings, vpnServer } from './operations/console';

const teammates = {
  manager: { role: 'MANAGER' },
  assetManager: { role: 'ASSET_MANAGER' },
  analyst: { role: 'SECURITY_ANALYST' },
  developer: { role: 'DEVELOPER' },
  bystander: { role: 'ASSET_MANAGER' },
  accountant: { role: 'DEVELOPER', hasBillingAccess: true },
};

/** A tenant with each of the people of `operations/people.ts`, an asset, a program and a report. */
export async function createWorld(parley) {
  const world = { parley, ...(await createTenant(parley)) };
  const asOwner = serviceContext(parley.services, world.owner.id);
  for (const name of [...Object.keys(teammates), 'outsider']) {
    world[name] = await createPerson(parley, 'CUSTOMER');
  }
  world.newcomer = await createPerson(parley, 'RESEARCHER');
  world.admin = await createPerson(parley, 'ADMIN');
  world.visitor = new Client(parley);

  async function addTeammates(organizationId) {
    for (const [name, place] of Object.entries(teammates)) {
      await addMember(asOwner, { organizationId, userId: world[name].id, ...place });
    }
  }

  /** Another organization of the same people, for an operation that can be done only once in it. */
  world.addOrganization = async (plan = { tier: 'CORPORATE', package: 'VOC' }) => {
    const ownerId = world.owner.id;
    const organization = await createOrganization(asOwner, { name: 'Annex', ownerId, plan });
    await addTeammates(organization.id);
    return organization;
  };

  const team = [world.assetManager, world.analyst, world.developer];
  /** Another asset of the same team, with no program. */
  world.addAsset = (organization = world.organization) =>
    createAsset(asOwner, {
      organizationId: organization.id,
      title: 'Intranet',
      memberIds: team.map(({ id }) => id),
    });

  /** Another program of the same team. They share an asset, since the plan limits assets. */
  world.launch = async (type, stage, content) => {
    world.spareAsset ??= await world.addAsset();
    return launchProgram(parley, world.owner, world.spareAsset, { type, stage, ...content });
  };

  await addTeammates(world.organization.id);
  const asOutsider = serviceContext(parley.services, world.outsider.id);
  await createOrganization(asOutsider, { name: 'Elsewhere', ownerId: world.outsider.id });

  world.program = await world.addProgram('BUG_BOUNTY', team, { testAccounts: 'ada / lace' });
  world.asset = { id: world.program.assetId };
  await world.invite(world.researcher, world.program);
  world.reportId = await submittedReport(world);
  await world.owner.run(PostCommentDocument, { id: world.reportId, body: 'We are looking.' });
  await world.admin.run(
    `mutation ($vpnServer: VpnServerInput!, $settings: PlatformSettingsInput!) {
      vpnServerSet(input: $vpnServer) { __typename }
      platformSettingsUpdate(input: $settings) { __typename }
    }`,
    { vpnServer, settings },
  );
  await parley.jobsDone();
  return world;
}
