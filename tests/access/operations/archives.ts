import { makeArchive } from '../../testkit/archives';
import { owner } from './people';

const ofTheOrganization = ({ organization }) => ({ organizationId: organization.id });

async function readyArchive(world) {
  const { id } = await makeArchive(world.owner, world.organization);
  return { id };
}

export const archiveOperations = {
  dataArchive: {
    who: owner,
    args: (world) => readyArchive(world).then(() => ofTheOrganization(world)),
  },
  dataArchiveRequest: {
    who: owner,
    args: ofTheOrganization,
    undo: ({ parley }) => parley.jobsDone(),
  },
  dataArchiveDelete: { who: owner, args: readyArchive },
  'GET /files/archives/:id': { who: owner, args: readyArchive },
};
