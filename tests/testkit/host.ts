import { serviceContext } from '@parley/kit';
import { addMember, createAsset, createOrganization } from '@parley/organizations';
import { ListGroupsDocument } from './plans.gen';
import { inviteTo, launchProgram } from './programs';
import { ArchiveProgramDocument, PauseProgramDocument } from './programs.gen';

const afterStart = {
  PAUSED: [PauseProgramDocument],
  ARCHIVED: [PauseProgramDocument, ArchiveProgramDocument],
};

/**
 * An organization with one asset, for people who already exist, which is far cheaper than a tenant.
 * `team` pairs each member of the asset with their role.
 */
export async function createHost(
  parley,
  owner,
  { tier = 'CORPORATE', package: kind = 'VOC', team = [], ...assetDetails } = {},
) {
  const ctx = serviceContext(parley.services, owner.id);
  const plan = { tier, package: kind };
  const organization = await createOrganization(ctx, { name: 'Acme', ownerId: owner.id, plan });
  const organizationId = organization.id;

  const hire = ({ id }, role) => addMember(ctx, { organizationId, userId: id, role });
  const addAsset = (details) => createAsset(ctx, { organizationId, title: 'Shop', ...details });
  for (const [person, role] of team) await hire(person, role);
  const asset = await addAsset({ ...assetDetails, memberIds: team.map(([{ id }]) => id) });

  async function launch(type, stage = 'ONLINE', content = {}) {
    const first = stage in afterStart ? 'ONLINE' : stage;
    const program = await launchProgram(parley, owner, asset, { type, stage: first, ...content });
    for (const step of afterStart[stage] ?? []) await owner.run(step, program);
    return program;
  }

  async function groupId(kind, accessMode) {
    const { researcherGroups } = await owner.run(ListGroupsDocument, organization);
    return researcherGroups.nodes.find((one) => one.kind === kind && one.accessMode === accessMode)
      .id;
  }

  const invite = (researcher, program, options) =>
    inviteTo(parley, owner, program, researcher, options);
  return { organization, asset, owner, hire, addAsset, launch, groupId, invite };
}
