import {
  badInput,
  check,
  defineJob,
  logFault,
  newId,
  sendCommand,
  serviceContext,
  type Context,
} from '@parley/kit';
import { commands, organizationSignUpRules, usernameRules, type Locale } from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { acceptPassword } from '../password/accept-password';
import { insertUser, isUsernameTaken } from '../user/create-user';
import type { OrganizationSignUpInput } from './sign-up.input';
import { requireOpen } from './sign-up.policy';

export const organizationSignUpLink = defineLink(
  'ORGANIZATION_SIGN_UP',
  z.object({
    organizationName: z.string(),
    fullName: z.string(),
    username: z.string(),
    passwordHash: z.string(),
  }),
);

/** Nothing is created, and no name is taken, until the address is confirmed. */
export async function signUpOrganization(
  ctx: Context,
  input: OrganizationSignUpInput,
  locale: Locale,
) {
  await requireOpen(ctx, 'isOrganizationSignUpOpen');
  const { email, password, ...names } = check(organizationSignUpRules, input);
  if (await isUsernameTaken(ctx, names.username)) {
    throw badInput({ path: 'username', code: 'USERNAME_TAKEN' });
  }
  const details = { ...names, passwordHash: await acceptPassword(ctx, password) };
  await organizationSignUpLink.send(ctx, { email, locale, details });
}

/** `otherUsername` is for someone whose first choice was taken while their mail was waiting. */
export async function confirmAccount(ctx: Context, token: string, otherUsername?: string | null) {
  await requireOpen(ctx, 'isOrganizationSignUpOpen');
  const rename = otherUsername == null ? {} : check(usernameRules, { username: otherUsername });

  const organization = await organizationSignUpLink.redeem(ctx, token, async (link) => {
    const { organizationName: name, ...account } = link.details;
    const owner = await insertUser(ctx, {
      ...account,
      ...rename,
      kind: 'CUSTOMER',
      email: known(link.email),
      locale: link.locale,
    });
    const toFound = { id: newId('org'), name, ownerId: owner.id };
    await foundOrganization.enqueue(ctx, toFound);
    return toFound;
  });

  // The job makes sure of it. Asking now too means that it is there at the first sign-in.
  await foundOrganization.run(ctx, organization).catch((error: unknown) => {
    logFault(error, ctx.log);
  });
}

export const foundOrganization = defineJob(
  'accounts.foundOrganization',
  commands.foundOrganization.input,
  async (ctx, organization) => {
    const asOwner = serviceContext(ctx, organization.ownerId, ctx.requestId);
    await sendCommand(asOwner, commands.foundOrganization, organization);
  },
);
