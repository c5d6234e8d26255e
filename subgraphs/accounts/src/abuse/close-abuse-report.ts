import { check, Refusal, viewerId, type Context } from '@parley/kit';
import { abuseNoteRules } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { abuseReports } from './abuse-report.table';

interface Outcome {
  status: 'DISMISSED' | 'RESOLVED';
  note: string;
}

export async function closeAbuseReport(ctx: Context, id: string, outcome: Outcome) {
  const { note } = check(abuseNoteRules, outcome);
  const [closed] = await ctx.db
    .update(abuseReports)
    .set({ status: outcome.status, note, closerId: viewerId(ctx), closedAt: ctx.clock.now() })
    .where(and(eq(abuseReports.id, id), eq(abuseReports.status, 'OPEN')))
    .returning();
  if (closed) return closed;

  const exists = (await ctx.db.$count(abuseReports, eq(abuseReports.id, id))) > 0;
  throw new Refusal(exists ? 'ALREADY_HANDLED' : 'NOT_FOUND');
}
