import { admin, Allow, check, found, IdArg, loader, Refusal, type Context } from '@parley/kit';
import { moneyReasonRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OrganizationIdArg, ReasonArg } from '../fields';
import { loadPayee } from '../payee/payee';
import { suspendedResearchers } from './batch-payouts';
import { failPayout, settlePayout } from './close-payout';
import { payClaim, refundBalance, unclaimedBalances } from './order-payout';
import { payouts, type PayoutRow } from './payout.table';
import { ClaimInput, Payout, RefundInput, UnclaimedBalance } from './payout.type';

/** Only the provider knows what became of a payout that it sent. */
async function requireManual({ db }: Context, id: string) {
  const { isManual } = found(await db.select().from(payouts).where(eq(payouts.id, id)));
  if (!isManual) throw new Refusal('WRONG_PAYMENT_PROVIDER');
}

const loadSuspended = loader(suspendedResearchers);

const Change = (what: string) => Mutation(() => Payout, { description: `Admins only. ${what}` });

@Resolver(() => Payout)
export class PayoutQueueResolver {
  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'For admins: whether batches leave it out, because its researcher is suspended.',
  })
  @Allow(admin)
  async isHeld(@Ctx() ctx: Context, @Root() { status, ownerId }: PayoutRow) {
    return status === 'PENDING' && (await loadSuspended(ctx, ownerId)) !== null;
  }

  @Change('Records that the bank has sent it.')
  @Allow(admin)
  async payoutMarkPaid(@Ctx() ctx: Context, @IdArg('payout') id: string) {
    await requireManual(ctx, id);
    return settlePayout(ctx, id);
  }

  @Change('Records that it was not sent or has come back, which restores the balance.')
  @Allow(admin)
  async payoutMarkReturned(
    @Ctx() ctx: Context,
    @IdArg('payout') id: string,
    @ReasonArg('Its owner reads it.') reason: string,
  ) {
    await requireManual(ctx, id);
    return failPayout(ctx, id, check(moneyReasonRules, { reason }).reason);
  }

  @Change("Sends back some of an organization's balance. Needs a confirmed password.")
  @Allow(admin)
  walletRefund(
    @Ctx() ctx: Context,
    @OrganizationIdArg() organizationId: string,
    @Arg('input', () => RefundInput, { description: 'The refund.' }) input: RefundInput,
  ) {
    return refundBalance(ctx, organizationId, input);
  }

  @Query(() => [UnclaimedBalance], { nullable: true, description: 'Admins only.' })
  @Allow(admin)
  async unclaimedBalances(@Ctx() ctx: Context): Promise<UnclaimedBalance[]> {
    return Promise.all(
      (await unclaimedBalances(ctx)).map(async ({ researcherId: id, ...amount }) => {
        const { identity } = await loadPayee(ctx, id);
        return { researcher: { id }, name: `${identity?.firstName} ${identity?.lastName}`, amount };
      }),
    );
  }

  @Change('Pays out the balance of a deleted account. Needs a confirmed password.')
  @Allow(admin)
  unclaimedBalancePay(
    @Ctx() ctx: Context,
    @IdArg('researcher') id: string,
    @Arg('input', () => ClaimInput, { description: 'The claim.' }) input: ClaimInput,
  ) {
    return payClaim(ctx, id, input);
  }
}
