import { check, emit, Refusal, requireAdmission, type Context } from '@parley/kit';
import { reportSubmissionRules } from '@parley/schema';
import { addToTimeline } from '../timeline/add-to-timeline';
import { changeReport } from './change-report';
import { programOf } from './program-terms';
import { actOnReport } from './report.policy';

export function submitReport(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'SUBMIT', async (draft) => {
    // The program's state has another owner, who takes the same lock to change it.
    await ctx.lock(draft.programId);
    const program = await programOf(ctx, draft);
    if (program.state !== 'ONLINE') throw new Refusal('PROGRAM_NOT_ONLINE');
    await requireAdmission(ctx, program.id);
    check(reportSubmissionRules, draft);

    await addToTimeline(ctx, { reportId: id, type: 'SUBMITTED' });
    await emit(ctx, { type: 'report-submitted', subjectId: id });
    return changeReport(ctx, id, {
      status: 'REVIEW_NEW',
      submittedAt: ctx.clock.now(),
      programVersionId: program.versionId,
    });
  });
}
