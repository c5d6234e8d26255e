import { emit, limitRepeats, type Context } from '@parley/kit';
import type { Printout } from '@parley/schema';
import { noteReading } from '../reading/note-reading';
import { barTo } from '../report/judge';
import { refuseIf, requireReport } from '../report/report.policy';
import { situationOf, type Situation } from '../report/situation';
import { amountPaid } from '../reward/amount-paid';
import { owedRewardOf } from '../reward/owed-reward';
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
    ...fact(say.reward, await rewardOf(ctx, say, situation)),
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

async function rewardOf(ctx: Context, say: Wording, { report, program }: Situation) {
  if (report.rewardStatus === 'SKIPPED') return say.noReward;
  const [owed, paid] = await Promise.all([owedRewardOf(ctx, report), amountPaid(ctx, report.id)]);
  if (owed) return say.deferred(say.money(owed.amount.amount, program.currency));
  return paid > 0 ? say.money(paid, program.currency) : undefined;
}
