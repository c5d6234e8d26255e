import { emit, newId, only, type Context } from '@parley/kit';
import type { Currency, PaymentKind, RewardRefusal } from '@parley/schema';
import { about } from '../billing/organization-billing';
import { platformAccount, walletOf } from '../ledger/account';
import { writeTransfer } from '../ledger/write-transfer';
import { providerOf } from '../provider/provider-of';
import { balanceOf } from '../wallet/list-wallets';
import { detailsOf, obstacleAmong, partiesTo, type Sides } from './parties';
import { payments, shares, type PaymentRow } from './payment.table';
import { priceOf, type Price } from './price';

export interface Order extends Sides {
  amount: number;
  currency: Currency;
}

interface Purpose {
  kind: PaymentKind;
  programId: string;
  reportNumber?: number | null;
  missionId?: string;
  comment?: string;
}

/** What an order would cost now, and why it would be refused, if it would. */
export async function quote(ctx: Context, order: Order) {
  const parties = await partiesTo(ctx, order);
  const price = priceOf(order.amount, parties);
  const [obstacle, balance] = await Promise.all([
    obstacleAmong(ctx, parties),
    balanceOf(ctx, walletOf(order.organizationId, order.currency)),
  ]);
  const lack = balance < price.total ? 'payment.insufficient_funds' : null;
  return { parties, price, obstacle: obstacle ?? lack };
}

export const legsOf = (
  { organizationId, currency }: Pick<Order, 'organizationId' | 'currency'>,
  price: Pick<Price, 'total' | 'fee' | 'feeVat' | 'shares'>,
) => [
  { account: walletOf(organizationId, currency), amount: -price.total },
  ...price.shares.map(({ researcherId, amount, vat }) => ({
    account: walletOf(researcherId, currency),
    amount: amount + vat,
  })),
  { account: platformAccount('FEES', currency), amount: price.fee },
  { account: platformAccount('VAT', currency), amount: price.feeVat },
];

/** Pays every researcher their share, or nobody. The caller has locked what it is for. */
export async function pay(
  ctx: Context,
  order: Order,
  purpose: Purpose,
): Promise<PaymentRow | RewardRefusal> {
  const { parties, price, obstacle } = await quote(ctx, order);
  if (obstacle) return obstacle;

  const id = newId('pay');
  const { organizationId, reportId, currency, amount } = order;
  const { shares: parts, ...figures } = price;
  const transfer = await writeTransfer(ctx, {
    key: `payment:${id}`,
    kind: purpose.kind,
    subjectId: id,
    currency,
    rates: {
      feeRate: price.feeRate,
      fixedFee: price.fixedFee,
      feeVatRate: price.vatRate,
      ...Object.fromEntries(parts.map((part) => [part.researcherId, part.vatRate])),
    },
    legs: legsOf(order, price),
  });
  if (!transfer) return 'payment.insufficient_funds';

  const when = { transferId: transfer.id, paidAt: transfer.createdAt, period: transfer.period };
  const paid = await ctx.db
    .insert(payments)
    .values({
      id,
      organizationId,
      reportId,
      currency,
      ...purpose,
      ...figures,
      ...when,
      customer: detailsOf(parties.organization),
    })
    .returning();
  const recipients = [parties.author, ...parties.collaborators];
  await ctx.db.insert(shares).values(
    parts.map((part) => ({
      ...part,
      paymentId: id,
      supplier: detailsOf(
        recipients.find(({ researcherId }) => researcherId === part.researcherId),
      ),
    })),
  );
  await emit(ctx, {
    type: 'payment-made',
    ...about(organizationId),
    paymentId: id,
    amount,
    currency,
  });
  await providerOf(ctx).follow(ctx, { type: 'PAYMENT', id });
  return only(paid);
}
