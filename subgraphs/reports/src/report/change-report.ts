import { only, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { reports, type ReportRow } from './report.table';

/** Every change of status passes here, so a report has a closing date just while it is closed. */
export function changeReport(ctx: Context, id: string, changes: Partial<ReportRow> = {}) {
  const updatedAt = ctx.clock.now();
  const closing = changes.status && { closedAt: changes.status === 'CLOSED' ? updatedAt : null };
  return write(ctx, id, { ...changes, ...closing, updatedAt });
}

type Internal = Partial<Pick<ReportRow, 'alias' | 'assigneeId' | 'rewardAttemptId'>>;

/** Leaves `updatedAt` alone, which would tell researchers that something had happened. */
export const changeInternally = (ctx: Context, id: string, changes: Internal) =>
  write(ctx, id, changes);

async function write({ db }: Context, id: string, changes: Partial<ReportRow>) {
  return only(await db.update(reports).set(changes).where(eq(reports.id, id)).returning());
}
