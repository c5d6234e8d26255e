import {
  Allow,
  ExtendedEntity,
  IdField,
  loader,
  signedIn,
  visibleReports,
  withAsset,
  type Context,
} from '@parley/kit';
import { programFacts } from '@parley/schema/views';
import { and, count, eq, inArray, ne } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { reports } from '../report/report.table';

@ExtendedEntity('Asset')
@Allow(signedIn('ANY_SCOPE'))
export class Asset {
  @IdField()
  id!: string;
}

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
