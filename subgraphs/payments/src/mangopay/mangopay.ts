import { Refusal, type Context } from '@parley/kit';
import type { Change, Provider } from '../provider/provider';
import { MangopayError } from './client';
import { openPayIn } from './pay-ins';
import { planPayout } from './payouts';
import { followIdentity, readIdentity } from './read-identity';
import { followRecipients, readCurrentRecipients, retireRecipients } from './recipients';
import { registerRecipient } from './register-recipient';
import { startVerification } from './start-verification';
import { planTransfers, queueTransfers } from './transfers';
import { followOrganization } from './users';

async function follow(ctx: Context, { type, id }: Change) {
  switch (type) {
    case 'ORGANIZATION':
      return followOrganization.queue(ctx, id);
    case 'PAYEE':
      return followIdentity.queue(ctx, id);
    case 'BANK_ACCOUNT': {
      const [retired] = await retireRecipients(ctx, id);
      return retired && followRecipients.queue(ctx, retired.researcherId);
    }
    case 'PAYMENT':
      return planTransfers(ctx, id);
    case 'REVERSAL':
      return queueTransfers(ctx, id);
    case 'PAYOUT':
      return planPayout(ctx, id);
  }
}

async function catchUp(ctx: Context, researcherId: string) {
  await readIdentity(ctx, researcherId);
  await readCurrentRecipients(ctx, researcherId);
}

/** For a step that a user waits on. What went wrong is for the operator's log. */
function forUser<Result>(ctx: Context, step: Promise<Result>) {
  return step.catch((error: unknown) => {
    if (!(error instanceof MangopayError)) throw error;
    ctx.log.warn({ error }, 'A call to Mangopay failed');
    throw new Refusal('payment.provider_error');
  });
}

export const mangopay: Provider = {
  name: 'MANGOPAY',
  isRunByAdmins: false,
  follow,
  openRefill: (ctx, order) => forUser(ctx, openPayIn(ctx, order)),
  startIdentityCheck: (ctx, researcherId) => forUser(ctx, startVerification(ctx, researcherId)),
  confirmBankAccount: (ctx, bankAccountId) => forUser(ctx, registerRecipient(ctx, bankAccountId)),
  catchUp: (ctx, researcherId) => forUser(ctx, catchUp(ctx, researcherId)),
};
