import { check, type Context } from '@parley/kit';
import { ratingRules, type RatingSkill } from '@parley/schema';
import { actOnReport } from '../report/report.policy';
import { recordStep } from '../timeline/record-step';
import { ratedBy } from './rating.policy';
import { ratings } from './rating.table';

export function rateReport(
  ctx: Context,
  reportId: string,
  input: { score: number; skills: RatingSkill[] },
) {
  return actOnReport(ctx, reportId, 'RATE', async (_report, { viewer }) => {
    const rating = check(ratingRules, input);
    const subject = ratedBy(viewer.side);

    await ctx.db
      .insert(ratings)
      .values({ ...rating, reportId, subject, authorId: viewer.id, createdAt: ctx.clock.now() });
    return recordStep(ctx, reportId, { type: `${subject}_RATED` });
  });
}
