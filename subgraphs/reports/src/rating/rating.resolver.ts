import { Allow, IdArg, signedIn, UserReference, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { rateReport } from './rate-report';
import { ratingsOf, visibleRating } from './rating.policy';
import type { RatingRow, RatingSubject } from './rating.table';
import { Rating, RatingInput } from './rating.type';

const isRated = async (ctx: Context, { id }: ReportRow, subject: RatingSubject) =>
  (await ratingsOf(ctx, id)).some((rating) => rating.subject === subject);

@Resolver(() => Report)
export class ReportRatingsResolver {
  @Mutation(() => Report, { description: 'Rates the other side of a closed report, once.' })
  @Allow(signedIn('REPORTS_WRITE'))
  reportRate(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @Arg('input', () => RatingInput, { description: 'The rating.' }) input: RatingInput,
  ) {
    return rateReport(ctx, id, input);
  }

  @FieldResolver(() => Rating, {
    nullable: true,
    description: "The team's rating. Researchers read it once the author has given theirs.",
  })
  @Allow(withParent)
  ratingOfResearcher(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return visibleRating(ctx, report, 'RESEARCHER');
  }

  @FieldResolver(() => Rating, {
    nullable: true,
    description: "The author's rating. The team reads it once it has given its own.",
  })
  @Allow(withParent)
  ratingOfOrganization(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return visibleRating(ctx, report, 'ORGANIZATION');
  }

  @FieldResolver(() => Boolean, { description: 'Whether the team has rated the researcher.' })
  @Allow(withParent)
  isResearcherRated(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return isRated(ctx, report, 'RESEARCHER');
  }

  @FieldResolver(() => Boolean, { description: 'Whether the author has rated the organization.' })
  @Allow(withParent)
  isOrganizationRated(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return isRated(ctx, report, 'ORGANIZATION');
  }
}

@Resolver(() => Rating)
export class RatingResolver {
  @FieldResolver(() => UserReference, { nullable: true, description: 'Who gave it.' })
  @Allow(withParent)
  author(@Root() rating: RatingRow) {
    return { id: rating.authorId };
  }
}
