import { emit, type Context } from '@parley/kit';
import { about } from '../billing/organization-billing';
import type { PayoutRow } from './payout.table';

export function tellOf(ctx: Context, payout: PayoutRow, step: 'requested' | 'paid' | 'failed') {
  const { id: payoutId, ownerId, amount, currency } = payout;
  const facts = { payoutId, amount, currency };
  return payout.kind === 'REFUND'
    ? emit(ctx, { type: `refund-${step}`, ...about(ownerId), ...facts })
    : emit(ctx, { type: `payout-${step}`, subjectId: ownerId, ...facts });
}
