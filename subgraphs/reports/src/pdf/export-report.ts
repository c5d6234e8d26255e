import { emit, limitRepeats, type Context } from '@parley/kit';
import type { Printout } from '@parley/schema';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { noteReading } from '../reading/note-reading';
import { barTo } from '../report/judge';
import { refuseIf, requireReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { situationOf } from '../report/situation';
import { timelineEntries } from '../timeline/timeline.table';
import { severityBadge, standingBadge } from './badges';
import { conversation } from './conversation';
import { dateFacts, fact, findingFacts, textAndFiles } from './report-body';
import { organizationName, wordingFor, type Wording } from './wording';

/** A PDF gets passed on, so it holds only what the report's researchers can read too. */
export async function exportReport(
  ctx: Context,
  { reportId, locale }: { reportId: string; locale?: string },
): Promise<Printout> {
  const report = await requireReport(ctx, reportId);
  const situation = await situationOf(ctx, report);
  refuseIf(barTo('EXPORT', situation));
  const say = await wordingFor(ctx, locale);
  await limitRepeats(ctx, 'export-pdf');
  await noteReading(ctx, reportId);
  await ctx.transaction(() => emit(ctx, { type: 'report-exported', subjectId: reportId }));

  const { title, number, status, acceptance, isBlocked } = report;
  const kind = `${say.report} ${say.number(number)}`;
  const facts = [
    ...fact(say.organization, await organizationName(ctx, report.organizationId)),
    ...fact(say.program, situation.program.name),
    ...(await findingFacts(ctx, say, report)),
    ...fact(say.status, say.statuses[status] + (isBlocked ? ` · ${say.blocked}` : '')),
    ...fact(say.verdict, say.verdicts[acceptance]),
    ...fact(say.reward, await rewardOf(ctx, say, report)),
    ...dateFacts(say, report),
  ];
  return {
    fileName: `${say.report.toLowerCase()}-${number}.pdf`,
    locale: say.locale,
    title: `${kind} · ${title}`,
    footer: say.footer,
    blocks: [
      {
        type: 'title',
        kind,
        title,
        badges: [severityBadge(say, report), standingBadge(say, report)],
      },
      { type: 'facts', facts },
      ...(await textAndFiles(ctx, say, report)),
      ...(await conversation(ctx, say, reportId)),
    ],
  };
}

async function rewardOf({ db }: Context, say: Wording, { id, rewardStatus }: ReportRow) {
  if (rewardStatus === null) return undefined;
  if (rewardStatus === 'SKIPPED') return say.noReward;

  const { reportId, type, amount, currency, position } = timelineEntries;
  const [last] = await db
    .select({ amount, currency })
    .from(timelineEntries)
    .where(and(eq(reportId, id), inArray(type, ['REWARDED', 'REWARD_DEFERRED'])))
    .orderBy(desc(position))
    .limit(1);
  if (!last?.amount || !last.currency) return undefined;
  const money = say.money(last.amount, last.currency);
  return rewardStatus === 'DEFERRED' ? say.deferred(money) : money;
}
