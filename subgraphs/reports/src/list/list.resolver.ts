import { Allow, signedIn, type Context } from '@parley/kit';
import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { ReportConnection } from '../report/report.type';
import { listReports } from './list-reports';
import { ReportListArgs } from './list.input';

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
}
