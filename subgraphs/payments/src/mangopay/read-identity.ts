import { isDeepStrictEqual } from 'node:util';
import { days, seconds, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { decideIdentity, outdateIdentity, type Verdict } from '../identity/decide-identity';
import { isInForceFor, openIdentityCheck } from '../identity/identity-check';
import { identityChecks, type IdentityCheckRow } from '../identity/identity.table';
import { lockPayee } from '../payee/payee';
import { user as remoteUser, verification, type Verification } from './answers';
import { MangopayError, read } from './client';
import { defineMangopayJob } from './job';
import { mangopayUsers } from './mangopay.table';
import { refusalOf } from './refusal-reasons';
import { ownerDetails } from './user-details';
import { findUser, unsentFields, updateUser } from './users';

interface Reading {
  isRegular: boolean;
  session: Verification | null;
}

export const ageOf = ({ clock }: Context, { CreationDate }: Verification) =>
  clock.now().getTime() - seconds(CreationDate);

/** All that a reading is judged against. Null for somebody whom Mangopay has not got. */
async function standingOf(ctx: Context, researcherId: string) {
  const user = await findUser(ctx, researcherId);
  const details = user && (await ownerDetails(ctx, researcherId, user.kind));
  if (!details) return null;
  const [check] = await ctx.db.select().from(identityChecks).where(isInForceFor(researcherId));
  return { user: { ...user, readAt: null }, details, check };
}

/** Gives Mangopay a researcher's latest details, and records what it then says of their identity. */
export async function readIdentity(ctx: Context, researcherId: string): Promise<Reading> {
  for (let round = 0; round < 5; round++) {
    const standing = await standingOf(ctx, researcherId);
    if (!standing) return { isRegular: false, session: null };
    const { user, details, check } = standing;
    if (unsentFields(ctx, user, details).length > 0) {
      await updateUser(ctx, user, details);
      continue;
    }

    // In this order, a session that reads as validated has had its effect on the user.
    const readAt = ctx.clock.now();
    const session = user.verificationId
      ? await read(ctx, `/identity-verifications/${user.verificationId}`, verification)
      : null;
    const { KYCLevel } = await read(ctx, `/sca/users/${user.remoteId}`, remoteUser);
    const reading = { isRegular: KYCLevel === 'REGULAR', session };

    const isRecorded = await ctx.transaction(async () => {
      await lockPayee(ctx, researcherId);
      // A new name, or a later reading, makes this one stale.
      if (!isDeepStrictEqual(await standingOf(ctx, researcherId), standing)) return false;
      await record(ctx, researcherId, check, reading);
      await ctx.db
        .update(mangopayUsers)
        .set({ readAt, ...(session && isOver(ctx, session) && { verificationId: null }) })
        .where(eq(mangopayUsers.id, researcherId));
      return true;
    });
    if (isRecorded) return reading;
  }
  throw new MangopayError(`${researcherId} kept changing while they were read back.`);
}

const isOver = (ctx: Context, session: Verification) =>
  session.Status === 'PENDING' ? ageOf(ctx, session) > days(7) : session.Status !== 'REVIEW';

/** A check is pending only while Mangopay reviews it, so a page that is left opens none. */
async function record(
  ctx: Context,
  researcherId: string,
  check: IdentityCheckRow | undefined,
  { isRegular, session }: Reading,
) {
  const pending = check?.status === 'PENDING' ? check : undefined;
  const open = async () => pending ?? openIdentityCheck(ctx, researcherId);
  const decide = async (verdict: Verdict) => decideIdentity(ctx, (await open()).id, verdict);

  if (isRegular) {
    if (check?.status !== 'VALIDATED') await decide({ status: 'VALIDATED' });
    return;
  }
  if (check?.status === 'VALIDATED') await outdateIdentity(ctx, researcherId);

  if (session?.Status === 'REVIEW') await open();
  else if (session?.Status === 'REFUSED') await decide(refusalOf(session));
  else if (pending) await outdateIdentity(ctx, researcherId);
}

export const followIdentity = defineMangopayJob('payments.mangopayIdentity', async (ctx, id) => {
  await readIdentity(ctx, id);
});
