import { picture } from '../../testkit/picture';
import { launchProgram, uploadLogoTo, uploadTo } from '../../testkit/programs';
import * as api from '../../testkit/programs.gen';
import { admin, analystsUp, assetManagersUp, assetTeam, everyone, signedIn } from './people';

const team = [...assetTeam, ...admin];
const readers = ['researcher', ...team];
const editors = [...assetManagersUp, ...admin];
const editing = { scope: 'API_WRITE', who: editors };

const aBounty = (stage) => (world) => world.launch('BUG_BOUNTY', stage);
const versionOf = async ({ owner }, program) =>
  (await owner.run(api.ReadProgramDocument, program)).currentVersion;
const inReview = async (world) => versionOf(world, await world.launch('BUG_BOUNTY', 'REVIEW'));

async function paused(world) {
  return world.owner.run(api.PauseProgramDocument, await world.launch('BUG_BOUNTY'));
}

async function anUpdate(world) {
  const draft = await world.owner.run(api.DraftUpdateDocument, await world.launch('BUG_BOUNTY'));
  return world.owner.run(api.EditUpdateDocument, { ...draft, input: { mission: 'Pay nothing.' } });
}

/** A file that the current version of the world's program names. */
async function shownFile(world, upload, naming) {
  const { id } = await (await upload).json();
  const { revision } = await versionOf(world, world.program);
  await world.admin.run(api.EditProgramDocument, {
    id: world.program.id,
    revision,
    input: naming(id),
  });
  return { id };
}

const aRequest = async (world) =>
  world.owner.run(api.RequestOperationDocument, {
    organizationId: (await world.addOrganization()).id,
  });
const requesters = [...assetManagersUp, 'bystander', ...admin];

const fieldsFor = (who, type, names) =>
  Object.fromEntries(names.split(' ').map((name) => [`${type}.${name}`, { who }]));

export const programOperations = {
  programs: {
    scope: 'API_READ',
    who: readers,
    args: () => ({ first: 100 }),
    select: 'nodes { id }',
    shows: ({ program }) => program.id,
  },
  program: { scope: 'API_READ', who: readers, args: ({ program }) => ({ id: program.id }) },
  publicVdp: {
    who: everyone,
    // In another organization, so that this one stays unknown to the newcomer.
    args: async (world) =>
      launchProgram(world.parley, world.owner, await world.addAsset(await world.addOrganization())),
  },
  ...fieldsFor(readers, 'Program', 'content changelog issues'),
  ...fieldsFor(
    team,
    'Program',
    'asset createdAt approvedAt currentVersion versions members messages newIssueCount termsAcceptances',
  ),
  ...fieldsFor([...analystsUp, ...admin], 'Program', 'activity monitoredConnections'),
  ...fieldsFor(editors, 'Program', 'suggestedInvitees teamCandidates'),
  ...fieldsFor(['researcher'], 'Program', 'viewerInvitation'),
  'Program.nextVersion': {
    who: team,
    args: ({ owner, program }) => owner.run(api.DraftUpdateDocument, program),
    undo: ({ owner }, update) => owner.run(api.AbandonUpdateDocument, update),
  },
  ...fieldsFor(
    readers,
    'ProgramContent',
    'targets technicalInformation outOfScopeTargets outOfScopeDescription attachments',
  ),
  ...fieldsFor(team, 'ProgramContent', 'groupIds'),
  ...fieldsFor(['researcher', ...editors], 'ProgramContent', 'testAccounts'),

  programCreate: {
    ...editing,
    args: ({ asset }) => ({ input: { assetId: asset.id, type: 'VDP' } }),
  },
  programUpdate: { ...editing, args: aBounty('DRAFT') },
  programSubmit: { ...editing, args: aBounty('DRAFT') },
  programStart: { ...editing, args: aBounty('APPROVED') },
  programPause: { ...editing, args: aBounty('ONLINE') },
  programResume: { ...editing, args: paused },
  programArchive: { ...editing, args: aBounty('APPROVED') },
  programDuplicate: { ...editing, args: ({ program }) => program },
  programDelete: { ...editing, args: aBounty('DRAFT') },
  programMove: {
    who: editors,
    args: async (world) => ({ ...(await world.launch('VDP', 'DRAFT')), assetId: world.asset.id }),
  },

  programVersion: {
    scope: 'API_READ',
    who: team,
    args: (world) => versionOf(world, world.program),
  },
  programVersionCreate: {
    ...editing,
    args: async (world) => ({ programId: (await world.launch('BUG_BOUNTY')).id }),
  },
  programVersionUpdate: { ...editing, args: anUpdate },
  programVersionSubmit: { ...editing, args: anUpdate },
  programVersionAbandon: { ...editing, args: anUpdate },
  programVersionPublish: {
    ...editing,
    async args(world) {
      const submitted = await world.owner.run(api.SubmitUpdateDocument, await anUpdate(world));
      return world.admin.run(api.ApproveVersionDocument, submitted);
    },
  },
  programReviews: { who: admin },
  programVersionApprove: { who: admin, args: inReview },
  programVersionRefuse: { who: admin, args: inReview },
  programSettings: { scope: 'API_READ', who: signedIn },
  programSettingsUpdate: { who: admin },

  'POST /files/programs/:programId/logo': {
    who: editors,
    args: ({ program }) => ({ programId: program.id }),
    body: await picture(),
  },
  'POST /files/programs/:programId/attachments': {
    who: editors,
    args: ({ program }) => ({ programId: program.id, name: 'api.yaml' }),
    body: 'paths: {}',
  },
  'GET /files/program-logos/:id': {
    who: readers,
    args: async (world) =>
      shownFile(world, uploadLogoTo(world.owner, world.program, await picture()), (logoId) => ({
        logoId,
      })),
  },
  'GET /files/program-attachments/:id': {
    who: readers,
    args: (world) =>
      shownFile(world, uploadTo(world.owner, world.program, 'paths: {}'), (id) => ({
        attachmentIds: [id],
      })),
  },
  // No account stands in for the VPN server's token.
  'POST /vpn/connections': { who: everyone, answer: 'VPN_TOKEN_UNKNOWN' },

  operationRequests: {
    scope: 'API_READ',
    who: requesters,
    args: aRequest,
    select: 'nodes { id }',
    shows: (_world, { id }) => id,
  },
  operationRequestSend: {
    scope: 'API_WRITE',
    who: requesters,
    args: async (world) => ({ organizationId: (await world.addOrganization()).id }),
  },
  operationRequestWithdraw: { scope: 'API_WRITE', who: requesters, args: aRequest },
  operationRequestAccept: { who: admin, args: aRequest },
  operationRequestDecline: { who: admin, args: aRequest },
};
