import type { Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import type { MangopayJob } from './job';
import { mangopayRecipients, mangopayTransfers, mangopayUsers } from './mangopay.table';
import { followPayIn } from './pay-ins';
import { followPayout } from './payouts';
import { followIdentity } from './read-identity';
import { followRecipients } from './recipients';
import { findRequestOf } from './requests';
import { followTransfer } from './transfers';

export interface Reader {
  job: MangopayJob;
  id: string;
}

/** The job that reads back one of Mangopay's resources, if Parley knows it and awaits news of it. */
export async function readerOf(ctx: Context, remoteId: string): Promise<Reader | undefined> {
  const request = await findRequestOf(ctx, remoteId);
  if (!request) return undefined;
  const { kind, subjectId: id } = request;

  switch (kind) {
    case 'LEGAL_USER':
    case 'NATURAL_USER':
      return { job: followIdentity, id };
    case 'VERIFICATION': {
      const isIts = eq(mangopayUsers.verificationId, remoteId);
      const [user] = await ctx.db.select().from(mangopayUsers).where(isIts);
      return user && { job: followIdentity, id: user.id };
    }
    case 'RECIPIENT': {
      const isIt = eq(mangopayRecipients.id, id);
      const [recipient] = await ctx.db.select().from(mangopayRecipients).where(isIt);
      if (!recipient || recipient.status === 'CLOSED') return undefined;
      return { job: followRecipients, id: recipient.researcherId };
    }
    case 'TRANSFER':
    case 'REFUND': {
      const isIt = eq(mangopayTransfers.id, id);
      const [transfer] = await ctx.db.select().from(mangopayTransfers).where(isIt);
      const isAwaited = transfer?.status === (kind === 'TRANSFER' ? 'WAITING' : 'SUCCEEDED');
      return isAwaited ? { job: followTransfer, id } : undefined;
    }
    case 'PAY_IN':
      return { job: followPayIn, id };
    case 'PAYOUT':
      return { job: followPayout, id };
    case 'ENROLMENT':
    case 'WALLET':
    case 'HOOK':
      return undefined;
  }
}
