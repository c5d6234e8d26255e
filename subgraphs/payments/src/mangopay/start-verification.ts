import { hours, newId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { verification } from './answers';
import { enrolmentPage, returnUrl } from './authentication';
import { MangopayError } from './client';
import { create } from './create-once';
import { mangopayUsers } from './mangopay.table';
import { ageOf, readIdentity } from './read-identity';
import { registerOwner } from './users';

/** A natural user's page lasts 24 hours. */
const pageLifetime = hours(23);

/** Gives the researcher's next page, or null if Mangopay already has all that it needs. */
export async function startVerification(ctx: Context, researcherId: string) {
  const user = await registerOwner(ctx, researcherId);
  const enrolment = await enrolmentPage(ctx, user);
  if (enrolment) return enrolment;

  const { isRegular, session } = await readIdentity(ctx, researcherId);
  if (isRegular || session?.Status === 'REVIEW') return null;
  if (session?.Status === 'PENDING' && session.HostedUrl && ageOf(ctx, session) < pageLifetime) {
    return session.HostedUrl;
  }

  const { Id, HostedUrl } = await create(ctx, 'VERIFICATION', newId('mvf'), {
    path: `/users/${user.remoteId}/identity-verifications`,
    body: { ReturnUrl: returnUrl(ctx) },
    schema: verification,
  });
  if (!HostedUrl) throw new MangopayError('A new verification has no page.');
  await ctx.db
    .update(mangopayUsers)
    .set({ verificationId: Id })
    .where(eq(mangopayUsers.id, researcherId));
  return HostedUrl;
}
