import { Allow, loader, withParent, type Context } from '@parley/kit';
import { reportKudos } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';

const loadKudos = loader(({ db }, ids) =>
  db
    .select({ id: reportKudos.reportId, kudos: reportKudos.kudos })
    .from(reportKudos)
    .where(inArray(reportKudos.reportId, ids)),
);

@Resolver(() => Report)
export class ReportKudosResolver {
  @FieldResolver(() => Int, { description: 'The kudos that it gives its author now.' })
  @Allow(withParent)
  async kudos(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return (await loadKudos(ctx, report.id))?.kudos ?? 0;
  }
}
