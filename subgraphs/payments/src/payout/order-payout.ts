// The two cases in which an admin names the account that money goes to.

import {
  check,
  Refusal,
  requireConfirmedPassword,
  requirePermission,
  viewerId,
  type Context,
} from '@parley/kit';
import {
  claimRules,
  refundRules,
  tidyBankNumbers,
  type Currency,
  type Destination,
} from '@parley/schema';
import { userFacts } from '@parley/schema/views';
import { and, eq, sum } from 'drizzle-orm';
import { bills } from '../invoice/invoice.table';
import { walletOf } from '../ledger/account';
import { lockPayee } from '../payee/payee';
import { estimatesOf } from '../wallet/estimates';
import { balanceOf } from '../wallet/list-wallets';
import { payouts } from './payout.table';
import { isPayable, payOutBills, startPayout } from './start-payout';

interface Claim {
  currency: Currency;
  reason: string;
  destination: Destination;
}

const tidy = ({ holder, ...numbers }: Destination) => ({ ...tidyBankNumbers(numbers), holder });

/** A repeat of the key gives the refund that it first made. */
export function refundBalance(
  ctx: Context,
  organizationId: string,
  input: Claim & { amount: number; idempotencyKey: string },
) {
  const { destination, idempotencyKey, ...refund } = check(refundRules, input);
  requireConfirmedPassword(ctx);
  const key = `${viewerId(ctx)}:${idempotencyKey}`;

  return ctx.transaction(async () => {
    await requirePermission(ctx, organizationId, 'wallet:refill');
    await ctx.lock(`refund:${key}`);
    const [earlier] = await ctx.db.select().from(payouts).where(eq(payouts.key, key));
    if (earlier) {
      const { ownerId, amount, currency } = earlier;
      const isSame =
        ownerId === organizationId && amount === refund.amount && currency === refund.currency;
      if (!isSame) throw new Refusal('IDEMPOTENCY_KEY_REUSED');
      return earlier;
    }

    const wallet = walletOf(organizationId, refund.currency);
    const { committed, unpaidMissions } = await estimatesOf(ctx, wallet);
    const unused = (await balanceOf(ctx, wallet)) - committed - unpaidMissions;
    if (refund.amount > unused) throw new Refusal('REFUND_ABOVE_UNUSED');

    const route = { ownerId: organizationId, destination: tidy(destination), key };
    return startPayout(ctx, { ...refund, ...route, kind: 'REFUND', invoiceIds: [] });
  });
}

/** What the researchers whose accounts are deleted can still claim. */
export function unclaimedBalances({ db }: Context) {
  const { researcherId, currency } = bills;
  return db
    .select({ researcherId, currency, amount: sum(bills.amount).mapWith(Number) })
    .from(bills)
    .innerJoin(userFacts, eq(userFacts.id, researcherId))
    .where(and(isPayable, userFacts.isDeleted))
    .groupBy(researcherId, currency)
    .orderBy(researcherId, currency);
}

export function payClaim(ctx: Context, researcherId: string, input: Claim) {
  const { destination, ...claim } = check(claimRules, input);
  requireConfirmedPassword(ctx);

  return ctx.transaction(async () => {
    await lockPayee(ctx, researcherId);
    const isDeleted = and(eq(userFacts.id, researcherId), userFacts.isDeleted);
    if ((await ctx.db.$count(userFacts, isDeleted)) === 0) throw new Refusal('NOT_FOUND');

    const route = { ...claim, ownerId: researcherId, destination: tidy(destination) };
    const payout = await payOutBills(ctx, route);
    if (!payout) throw new Refusal('NOTHING_TO_PAY_OUT');
    return payout;
  });
}
