// An invitation opens an account even where organizations can't sign up.

import { actingAs, check, Refusal, sendCommand, type Context } from '@parley/kit';
import { commands, invitedSignUpRules, newAccountRules, type Locale } from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { openSession } from '../session/open-session';
import { insertUser } from '../user/create-user';
import type { UserRow } from '../user/user.table';
import {
  applicantSchema,
  confirmApplicant,
  prepareApplicant,
  type Applicant,
  type Confirmation,
} from './applicant';
import { invitedSignUps } from './invited-sign-up.table';
import type { InvitedAccountInput, InvitedSignUpInput } from './sign-up.input';

const otherAddressLink = defineLink(
  'INVITED_SIGN_UP',
  applicantSchema.extend({ invitationToken: z.string() }),
);

const readInvitation = (ctx: Context, token: string) =>
  sendCommand(ctx, commands.readInvitation, { token });

/** With the invited address, which the token proves. */
export async function signUpInvited(
  ctx: Context,
  token: string,
  input: InvitedAccountInput,
  locale: Locale,
) {
  const { id, email } = await readInvitation(ctx, token);
  const applicant = await prepareApplicant(ctx, check(newAccountRules(ctx.config.limits), input));
  return join(ctx, token, await createAccount(ctx, id, { ...applicant, email, locale }));
}

/** With another address. Nothing is created until that one is confirmed. */
export async function startInvitedSignUp(
  ctx: Context,
  invitationToken: string,
  input: InvitedSignUpInput,
  locale: Locale,
) {
  await readInvitation(ctx, invitationToken);
  const { email, ...account } = check(invitedSignUpRules(ctx.config.limits), input);
  const details = { ...(await prepareApplicant(ctx, account)), invitationToken };
  await otherAddressLink.send(ctx, { email, locale, details });
}

export async function confirmInvitedSignUp(ctx: Context, token: string, input: Confirmation) {
  const link = await otherAddressLink.read(ctx, token);
  const { invitationToken } = link.details;
  const { id } = await readInvitation(ctx, invitationToken);
  const applicant = await confirmApplicant(ctx, link, input);

  const user = await otherAddressLink.redeem(ctx, token, ({ email, locale }) =>
    createAccount(ctx, id, { ...applicant, email: known(email), locale }),
  );
  return join(ctx, invitationToken, user);
}

function createAccount(
  ctx: Context,
  invitationId: string,
  account: Applicant & { email: string; locale: Locale },
) {
  return ctx.transaction(async () => {
    const user = await insertUser(ctx, { ...account, kind: 'CUSTOMER' });
    const claimed = await ctx.db
      .insert(invitedSignUps)
      .values({ invitationId })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) throw new Refusal('INVITATION_NOT_FOUND');
    return user;
  });
}

/** If this fails, the invitation is still pending: they can sign in and accept it. */
async function join(ctx: Context, token: string, user: UserRow) {
  const asUser = actingAs(ctx, user.id);
  await sendCommand(asUser, commands.acceptInvitation, { token });
  return openSession(ctx, user);
}
