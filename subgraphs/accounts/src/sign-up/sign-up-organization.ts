import {
  actingAs,
  check,
  defineJob,
  logFault,
  newId,
  sendCommand,
  type Context,
} from '@parley/kit';
import { commands, organizationSignUpRules, type Locale } from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { openSession } from '../session/open-session';
import { insertUser } from '../user/create-user';
import {
  applicantSchema,
  confirmApplicant,
  prepareApplicant,
  type Confirmation,
} from './applicant';
import type { OrganizationSignUpInput } from './sign-up.input';
import { requireOpen } from './sign-up.policy';

export const organizationSignUpLink = defineLink(
  'ORGANIZATION_SIGN_UP',
  applicantSchema.extend({ organizationName: z.string() }),
);

/** Nothing is created, and no name is taken, until the address is confirmed. */
export async function signUpOrganization(
  ctx: Context,
  input: OrganizationSignUpInput,
  locale: Locale,
) {
  await requireOpen(ctx, 'isOrganizationSignUpOpen');
  const { email, organizationName, ...account } = check(
    organizationSignUpRules(ctx.config.limits),
    input,
  );
  const details = { ...(await prepareApplicant(ctx, account)), organizationName };
  await organizationSignUpLink.send(ctx, { email, locale, details });
}

export async function confirmAccount(ctx: Context, token: string, input: Confirmation) {
  const link = await organizationSignUpLink.read(ctx, token);
  await requireOpen(ctx, 'isOrganizationSignUpOpen');
  const account = await confirmApplicant(ctx, link, input);

  const organization = { id: newId('org'), name: link.details.organizationName };
  const owner = await organizationSignUpLink.redeem(ctx, token, async ({ email, locale }) => {
    const user = await insertUser(ctx, {
      ...account,
      kind: 'CUSTOMER',
      email: known(email),
      locale,
    });
    await foundOrganization.enqueue(ctx, { ...organization, ownerId: user.id });
    return user;
  });

  // The job makes sure of it. Asking now too means that it is there on the owner's first page.
  await foundOrganization
    .run(ctx, { ...organization, ownerId: owner.id })
    .catch((error: unknown) => {
      logFault(error, ctx.log);
    });
  return openSession(ctx, owner);
}

export const foundOrganization = defineJob(
  'accounts.foundOrganization',
  commands.foundOrganization.input,
  async (ctx, organization) => {
    const asOwner = actingAs(ctx, organization.ownerId);
    await sendCommand(asOwner, commands.foundOrganization, organization);
  },
);
