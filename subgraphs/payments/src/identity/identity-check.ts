import { emit, only, Refusal, type Context } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { identityChecks } from './identity.table';

export const isInForceFor = (researcherId: string) =>
  and(
    eq(identityChecks.researcherId, researcherId),
    inArray(identityChecks.status, ['PENDING', 'VALIDATED']),
  );

export async function requireNoCheckInForce({ db }: Context, researcherId: string) {
  const [check] = await db.select().from(identityChecks).where(isInForceFor(researcherId));
  if (!check) return;
  throw new Refusal(
    check.status === 'PENDING' ? 'IDENTITY_CHECK_PENDING' : 'IDENTITY_ALREADY_VERIFIED',
  );
}

/** Records that a locked researcher's proof awaits a decision. */
export async function openIdentityCheck(ctx: Context, researcherId: string) {
  await requireNoCheckInForce(ctx, researcherId);
  const opened = await ctx.db
    .insert(identityChecks)
    .values({ researcherId, status: 'PENDING', submittedAt: ctx.clock.now() })
    .returning();
  await emit(ctx, { type: 'identity-check-submitted', subjectId: researcherId });
  return only(opened);
}
