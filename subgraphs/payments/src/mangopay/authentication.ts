// Strong customer authentication, which a researcher goes through on Mangopay's pages.

import { newId, type Context } from '@parley/kit';
import type { z } from 'zod';
import { pendingAction, user } from './answers';
import { ownUrl, read } from './client';
import { create } from './create-once';
import type { User } from './users';

export const returnUrl = (ctx: Context) => ownUrl(ctx, '/user/payment');

export function authenticationPage(ctx: Context, answer: z.infer<typeof pendingAction>) {
  if (!answer.PendingUserAction) return null;
  const page = new URL(answer.PendingUserAction.RedirectUrl);
  page.searchParams.set('returnUrl', returnUrl(ctx));
  return page.href;
}

/** Null if they are enrolled. A page lasts ten minutes, so each call asks for a new one. */
export async function enrolmentPage(ctx: Context, { remoteId }: User) {
  const { UserStatus } = await read(ctx, `/sca/users/${remoteId}`, user);
  if (UserStatus !== 'PENDING_USER_ACTION') return null;

  const enrolment = await create(ctx, 'ENROLMENT', newId('men'), {
    path: `/sca/users/${remoteId}/enrollment`,
    body: {},
    schema: pendingAction,
  });
  return authenticationPage(ctx, enrolment);
}
