import { only, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { reports, type ReportRow } from './report.table';

export async function changeReport({ db }: Context, id: string, changes: Partial<ReportRow>) {
  return only(await db.update(reports).set(changes).where(eq(reports.id, id)).returning());
}
