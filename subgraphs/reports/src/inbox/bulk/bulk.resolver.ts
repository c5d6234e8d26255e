import { Allow, ofKind, withParent, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { loadReport } from '../../report/report.policy';
import { Report } from '../../report/report.type';
import { actInBulk } from './act-in-bulk';
import { BulkOutcome, ReportBulkInput } from './bulk.type';

@Resolver(() => BulkOutcome)
export class BulkResolver {
  @Mutation(() => [BulkOutcome], {
    description:
      'For teams: takes one action on many reports, in order, and gives the outcome of each. One that is refused stops no other.',
  })
  @Allow(ofKind('CUSTOMER', 'REPORTS_PROCESS'))
  reportBulkUpdate(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: `At most ${limits.reportsPerBulkAction} reports.` })
    ids: string[],
    @Arg('input', () => ReportBulkInput, { description: 'The action.' }) input: ReportBulkInput,
  ) {
    return actInBulk(ctx, ids, input);
  }

  @FieldResolver(() => Report, {
    nullable: true,
    description: 'The report as it is now. Null if it is missing or hidden.',
  })
  @Allow(withParent)
  report(@Ctx() ctx: Context, @Root() { reportId }: BulkOutcome) {
    return loadReport(ctx, reportId);
  }
}
