import { Allow, signedIn, type Context } from '@parley/kit';
import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { ReportConnection } from '../report/report.type';
import { countReports } from './count-reports';
import { listChoices } from './list-choices';
import { listReports } from './list-reports';
import { ReportFilter, ReportListArgs } from './list.input';
import { ReportChoices, ReportCounts } from './list.type';

const FilterArg = (description: string) =>
  Arg('filter', () => ReportFilter, { nullable: true, description });

@Resolver()
export class ReportListResolver {
  @Query(() => ReportConnection, {
    nullable: true,
    description: 'The reports that the viewer may see.',
  })
  @Allow(signedIn('REPORTS_READ'))
  reports(@Ctx() ctx: Context, @Args(() => ReportListArgs) args: ReportListArgs) {
    return listReports(ctx, args);
  }

  @Query(() => ReportCounts, {
    nullable: true,
    description: 'How many reports the viewer may see, in all and in each group.',
  })
  @Allow(signedIn('REPORTS_READ'))
  reportCounts(
    @Ctx() ctx: Context,
    @FilterArg('Narrows what is counted. Its `group` is ignored.') filter?: ReportFilter | null,
  ) {
    return countReports(ctx, filter);
  }

  @Query(() => ReportChoices, {
    nullable: true,
    description: 'The programs and people of the reports that the viewer may see.',
  })
  @Allow(signedIn('REPORTS_READ'))
  reportChoices(
    @Ctx() ctx: Context,
    @FilterArg('Narrows those reports.') filter?: ReportFilter | null,
  ) {
    return listChoices(ctx, filter);
  }
}
