import { check, days, emit, later, only, Refusal, type Context } from '@parley/kit';
import { mediationDays, mediationRules, type MediationSubject } from '@parley/schema';
import { changeReport } from '../report/change-report';
import { isResearcher } from '../report/report-side';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';
import { mediations } from './mediation.table';

export function requestMediation(
  ctx: Context,
  reportId: string,
  input: { subject: MediationSubject; context: string },
) {
  return actOnReport(
    ctx,
    reportId,
    'REQUEST_MEDIATION',
    async (_report, { viewer, inMediation }) => {
      const { subject, context } = check(mediationRules, input);
      if (inMediation.some((other) => other.subject === subject))
        throw new Refusal('MEDIATION_ONGOING');

      const createdAt = ctx.clock.now();
      const requested = await ctx.db
        .insert(mediations)
        .values({
          reportId,
          subject,
          context,
          requesterId: viewer.id,
          side: isResearcher(viewer.side) ? 'RESEARCHER' : 'TEAM',
          createdAt,
          endsAt: later(createdAt, days(mediationDays[subject])),
        })
        .returning();
      const mediationId = only(requested).id;
      await addToTimeline(ctx, { reportId, type: 'MEDIATION_REQUESTED', mediationId });
      await emit(ctx, { type: 'report-mediation-requested', subjectId: reportId, mediationId });
      await changeReport(ctx, reportId);
      return only(requested);
    },
  );
}
