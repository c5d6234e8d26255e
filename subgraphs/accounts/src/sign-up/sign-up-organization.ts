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
import {
  accountConfirmationRules,
  commands,
  organizationSignUpRules,
  type Locale,
} from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { acceptPassword } from '../password/accept-password';
import { openSession } from '../session/open-session';
import { limitGuessing, secretOf } from '../tally/limit-guessing';
import { insertUser, isUsernameTaken } from '../user/create-user';
import { isPassword } from '../user/password';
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

/**
 * The password shows that whoever reads the mail also filled in the form: otherwise one click would
 * give a stranger an account with this address. `username` replaces one that has been taken since.
 */
export async function confirmAccount(
  ctx: Context,
  token: string,
  input: { password: string; username?: string | null },
) {
  const { id, details } = await organizationSignUpLink.read(ctx, token);
  await requireOpen(ctx, 'isOrganizationSignUpOpen');
  const { password, username } = check(accountConfirmationRules, {
    ...input,
    username: input.username ?? '',
  });
  if (!(await limitGuessing(ctx, secretOf(id), () => isPassword(password, details.passwordHash)))) {
    throw badInput({ path: 'password', code: 'WRONG_PASSWORD' });
  }

  const { organizationName: name, ...account } = {
    ...details,
    username: username || details.username,
  };
  const organization = { id: newId('org'), name };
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
    const asOwner = serviceContext(ctx, organization.ownerId, ctx.requestId);
    await sendCommand(asOwner, commands.foundOrganization, organization);
  },
);
