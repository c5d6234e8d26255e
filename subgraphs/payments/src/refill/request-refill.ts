import {
  check,
  emit,
  limitRepeats,
  newId,
  only,
  Refusal,
  requireOfferedCurrency,
  requirePermission,
  viewerId,
  type Context,
} from '@parley/kit';
import { limits, refillRequestRules, type Currency } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { about, requireBilling } from '../billing/organization-billing';
import { requirePlatform } from '../billing/settings';
import { providerOf } from '../provider/provider-of';
import { organizationWallets } from '../wallet/list-wallets';
import { refills } from './refill.table';

async function requireRoom({ db }: Context, organizationId: string) {
  const isPending = and(eq(refills.organizationId, organizationId), eq(refills.status, 'PENDING'));
  if ((await db.$count(refills, isPending)) >= limits.pendingRefills) {
    throw new Refusal('TOO_MANY_REFILLS');
  }
}

export async function requestRefill(
  ctx: Context,
  organizationId: string,
  input: { currency: Currency; amount?: number | null },
) {
  await requirePermission(ctx, organizationId, 'wallet:refill');
  const { currency, amount = null } = check(refillRequestRules, input);
  const wallets = await organizationWallets(ctx, organizationId);
  if (!wallets.some((one) => one.currency === currency)) requireOfferedCurrency(ctx, currency);
  const customer = await requireBilling(ctx, organizationId);
  const { billing: supplier } = await requirePlatform(ctx);
  await requireRoom(ctx, organizationId);
  await limitRepeats(ctx, 'refill');

  // If what follows fails, nobody ever learns this reference, so no money comes with it.
  const order = { id: newId('rfl'), organizationId, currency };
  const { reference, ...bank } = await providerOf(ctx).openRefill(ctx, { ...order, amount });

  return ctx.transaction(async () => {
    await ctx.lock(`refills:${organizationId}`);
    await requireRoom(ctx, organizationId);
    const requested = await ctx.db
      .insert(refills)
      .values({
        ...order,
        status: 'PENDING',
        requesterId: viewerId(ctx),
        requestedAmount: amount,
        reference,
        bank,
        supplier,
        customer,
        createdAt: ctx.clock.now(),
      })
      .returning();
    await emit(ctx, {
      type: 'refill-requested',
      ...about(organizationId),
      refillId: order.id,
      currency,
    });
    return only(requested);
  });
}
