import { badInput, type Context } from '@parley/kit';
import { noteReading } from '../reading/note-reading';
import { isOnTeam } from '../report/report-side';
import type { ReportRow } from '../report/report.table';
import { findCandidates } from './find-candidates';
import { catchUp } from './index-reports';
import { rank } from './rank';
import { termsOf } from './terms';

export const usualCount = 5;
export const highestCount = 20;

/** Null for the report's researchers. */
export async function similarReports(ctx: Context, report: ReportRow, first?: number | null) {
  const count = first ?? usualCount;
  if (count < 0) throw badInput({ path: 'first', code: 'TOO_SMALL', detail: '0' });
  if (count > highestCount) {
    throw badInput({ path: 'first', code: 'TOO_LARGE', detail: String(highestCount) });
  }
  if (!(await isOnTeam(ctx, report))) return null;

  await catchUp(ctx, report.organizationId);
  const terms = termsOf(report);
  const candidates = await findCandidates(ctx, report, terms);
  const citable = candidates.filter(({ acceptance }) => acceptance !== 'WITHDRAWN');
  const suggestions = rank(report, terms, citable, count);

  // A shared term tells of both texts.
  const told = [report.id, ...suggestions.map(({ reportId }) => reportId)];
  await Promise.all(told.map((id) => noteReading(ctx, id)));
  return suggestions;
}
