import {
  Allow,
  loadVisibleReportFacts,
  Money,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { Organization, Program, Report } from '../entities';
import type { DescribedEntry } from './entry-subject';
import { WalletEntry } from './wallet.type';

@Resolver(() => WalletEntry)
export class WalletEntryResolver {
  @FieldResolver(() => Money, { description: 'Positive for money in, negative for money out.' })
  @Allow(withParent)
  amount(@Root() { amount, currency }: DescribedEntry): Money {
    return { amount, currency };
  }

  @FieldResolver(() => Money, { description: 'What the wallet held just afterwards.' })
  @Allow(withParent)
  balanceAfter(@Root() { balanceAfter, currency }: DescribedEntry): Money {
    return { amount: balanceAfter, currency };
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'The number of the report that it is for.',
  })
  @Allow(withParent)
  reportNumber(@Root() { payment }: DescribedEntry) {
    return payment?.reportNumber;
  }

  @FieldResolver(() => Report, {
    nullable: true,
    description: 'That report, if the viewer may see it.',
  })
  @Allow(signedIn('REPORTS_READ'))
  report(@Ctx() ctx: Context, @Root() { payment }: DescribedEntry) {
    return payment?.reportId && loadVisibleReportFacts(ctx, payment.reportId);
  }

  @FieldResolver(() => Program, {
    nullable: true,
    description: 'The program of the report or the mission, if the viewer may see it.',
  })
  @Allow(withParent)
  program(@Root() { payment }: DescribedEntry) {
    return payment && { id: payment.programId };
  }

  @FieldResolver(() => Organization, { nullable: true, description: 'Who made that payment.' })
  @Allow(withParent)
  organization(@Root() { payment }: DescribedEntry) {
    return payment && { id: payment.organizationId };
  }
}
