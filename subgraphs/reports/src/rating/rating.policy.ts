import { listLoader, type Context } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { isResearcher, sideOf, type ReportSide } from '../report/report-side';
import type { ReportRow } from '../report/report.table';
import { ratings, type RatingSubject } from './rating.table';

export const ratingsOf = listLoader(
  ({ db }, ids) => db.select().from(ratings).where(inArray(ratings.reportId, ids)),
  (rating) => rating.reportId,
);

export const ratedBy = (side: ReportSide): RatingSubject =>
  isResearcher(side) ? 'ORGANIZATION' : 'RESEARCHER';

/** A side reads no rating until it has given its own, so that neither can answer the other's. */
export async function visibleRating(ctx: Context, report: ReportRow, subject: RatingSubject) {
  const [side, given] = await Promise.all([sideOf(ctx, report), ratingsOf(ctx, report.id)]);
  const mayRead = side === 'ADMIN' || given.some((rating) => rating.subject === ratedBy(side));
  return mayRead ? given.find((rating) => rating.subject === subject) : undefined;
}
