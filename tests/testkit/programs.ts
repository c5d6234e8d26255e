import { strikeForceGroupIds } from '@parley/gateway';
import { serviceContext } from '@parley/kit';
import {
  actOnInvitation,
  approve,
  createProgram,
  currentVersionOf,
  inviteResearchers,
  startProgram,
  submitProgram,
} from '@parley/programs';
import { sql } from 'drizzle-orm';
import { enterPaymentInformation, hasPaymentInformation } from './money';

export const mission = { startsOn: '2999-01-04', endsOn: '2999-01-15', amount: 3_000_00 };

/** The least that a program of a type needs in order to be submitted. */
export async function completeContent(parley, organizationId, type) {
  const ctx = serviceContext(parley.services, null);
  return {
    name: 'Acme Shop',
    description: 'Be gentle.',
    targets: ['shop.acme.test'],
    ...(type !== 'VDP' && {
      groupIds: await strikeForceGroupIds(ctx, organizationId, 'ON_INVITATION'),
    }),
    ...(type === 'BUG_BOUNTY' && {
      lowReward: 100_00,
      mediumReward: 250_00,
      highReward: 500_00,
      criticalReward: 1_000_00,
    }),
  };
}

const stages = ['DRAFT', 'REVIEW', 'APPROVED', 'ONLINE'];

/** Takes a new program as far as a stage. Parley itself approves it, so no admin is needed. */
export async function launchProgram(
  parley,
  editor,
  asset,
  { type = 'VDP', stage = 'ONLINE', ...changes } = {},
) {
  const ctx = serviceContext(parley.services, editor.id);
  const content = { ...(await completeContent(parley, asset.organizationId, type)), ...changes };
  const steps = [
    () => createProgram(ctx, { assetId: asset.id, type, content }),
    ({ id }) => submitProgram(ctx, id),
    async (program) => {
      await approve(serviceContext(ctx, null), await currentVersionOf(ctx, program.id), program);
      return program;
    },
    ({ id }) => startProgram(ctx, id),
  ];
  return ctx.transaction(async () => {
    let program;
    for (const step of steps.slice(0, stages.indexOf(stage) + 1)) program = await step(program);
    return program;
  });
}

/** Spares a test the profile and the two reviews that it really takes. */
export const admitToStrikeForce = (parley, { id }) =>
  parley.services.db.execute(sql`
    insert into accounts.strike_force_requests (id, status, requested_at) values (${id}, 'VALIDATED', now())
    on conflict (id) do update set status = 'VALIDATED'`);

/** In one transaction, so that whether the invitation is mailed doesn't depend on a race. */
export function inviteTo(
  parley,
  sender,
  program,
  researcher,
  { accepted = true, withPaymentInformation = true } = {},
) {
  const as = ({ id }) => serviceContext(parley.services, id);
  return parley.services.transaction(async () => {
    await admitToStrikeForce(parley, researcher);
    if (withPaymentInformation && !(await hasPaymentInformation(parley, researcher)))
      await enterPaymentInformation(parley, researcher);
    const [invitation] = await inviteResearchers(as(sender), {
      programId: program.id,
      usernames: [researcher.username],
      mission: program.type === 'PENTEST' ? mission : null,
    });
    return accepted ? actOnInvitation(as(researcher), invitation.id, 'ACCEPT') : invitation;
  });
}

export const uploadTo = (person, { id }, body, name = 'api.yaml') =>
  person.fetch(`/files/programs/${id}/attachments?${new URLSearchParams({ name })}`, {
    method: 'POST',
    body,
    duplex: 'half',
  });

export const uploadLogoTo = (person, { id }, body) =>
  person.fetch(`/files/programs/${id}/logo`, { method: 'POST', body });
