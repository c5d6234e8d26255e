import { Allow, loader, visibleReports, withAsset, type Context } from '@parley/kit';
import { programFacts } from '@parley/schema/views';
import { and, count, eq, inArray, ne } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { Asset } from '../entities';
import { reports } from '../report/report.table';

const loadSubmitted = loader((ctx, ids) =>
  ctx.db
    .select({ id: programFacts.assetId, count: count() })
    .from(reports)
    .innerJoin(programFacts, eq(programFacts.id, reports.programId))
    .where(
      and(
        inArray(programFacts.assetId, ids),
        ne(reports.status, 'DRAFT'),
        visibleReports(ctx, reports),
      ),
    )
    .groupBy(programFacts.assetId),
);

@Resolver(() => Asset)
export class AssetReportsResolver {
  @FieldResolver(() => Int, {
    nullable: true,
    description: 'How many reports have been submitted to its programs.',
  })
  @Allow(withAsset('API_READ'))
  async submittedReportCount(@Ctx() ctx: Context, @Root() asset: Asset) {
    return (await loadSubmitted(ctx, asset.id))?.count ?? 0;
  }
}
