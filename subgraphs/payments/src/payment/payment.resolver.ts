import {
  admin,
  Allow,
  hasPermission,
  IdArg,
  Money,
  paginate,
  programRole,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { roleHas } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Organization } from '../entities';
import { ReasonArg } from '../fields';
import { sharesOf } from './load-payments';
import { payments, type PaymentRow } from './payment.table';
import {
  costOf,
  Payment,
  PaymentConnection,
  PaymentCost,
  PaymentListArgs,
  PaymentShare,
} from './payment.type';
import { obstacleToReversal, reversePayment } from './reverse-payment';

@Resolver(() => Payment)
export class PaymentResolver {
  @FieldResolver(() => Money, { description: 'Before fee and VAT.' })
  @Allow(withParent)
  amount(@Root() { amount, currency }: PaymentRow): Money {
    return { amount, currency };
  }

  @FieldResolver(() => [PaymentShare], { description: 'Who got what.' })
  @Allow(withParent)
  async shares(@Ctx() ctx: Context, @Root() { id, currency }: PaymentRow) {
    return (await sharesOf(ctx, id)).map(({ researcherId, amount }) => ({
      researcher: { id: researcherId },
      amount: { amount, currency },
    }));
  }

  @FieldResolver(() => PaymentCost, {
    nullable: true,
    description: "What it cost, for those who may see the organization's wallet or could pay it.",
  })
  @Allow(signedIn('API_READ'))
  async cost(@Ctx() ctx: Context, @Root() payment: PaymentRow) {
    const [seesWallet, role, shares] = await Promise.all([
      hasPermission(ctx, payment.organizationId, 'wallet:view'),
      programRole(ctx, payment.programId),
      sharesOf(ctx, payment.id),
    ]);
    const isShown = seesWallet || roleHas(role, 'report:reward');
    return isShown ? costOf({ ...payment, shares }, payment.currency) : null;
  }

  @FieldResolver(() => Organization, { nullable: true, description: 'Who paid.' })
  @Allow(withParent)
  organization(@Root() { organizationId }: PaymentRow) {
    return { id: organizationId };
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'For admins: the error code that reversing it would be refused with.',
  })
  @Allow(admin)
  reversalObstacle(@Ctx() ctx: Context, @Root() payment: PaymentRow) {
    return obstacleToReversal(ctx, payment);
  }

  @Query(() => PaymentConnection, { nullable: true, description: 'Admins only. Latest first.' })
  @Allow(admin)
  payments(
    @Ctx() ctx: Context,
    @Args(() => PaymentListArgs) { organizationId, reportNumber, ...page }: PaymentListArgs,
  ) {
    return paginate(ctx, page, {
      table: payments,
      where: and(
        organizationId == null ? undefined : eq(payments.organizationId, organizationId),
        reportNumber == null ? undefined : eq(payments.reportNumber, reportNumber),
      ),
      orderBy: [payments.paidAt, payments.id],
      direction: 'DESCENDING',
    });
  }

  @Mutation(() => Payment, {
    description:
      'Admins only. Takes back a payment that has not been paid out, with credit notes if it was invoiced. Needs a confirmed password.',
  })
  @Allow(admin)
  paymentReverse(
    @Ctx() ctx: Context,
    @IdArg('payment') id: string,
    @ReasonArg('Both sides read it.') reason: string,
  ) {
    return reversePayment(ctx, id, reason);
  }
}
