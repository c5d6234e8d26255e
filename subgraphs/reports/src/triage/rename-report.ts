import { check, emit, type Context } from '@parley/kit';
import { aliasRules } from '@parley/schema';
import { changeInternally } from '../report/change-report';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';

export function renameReport(ctx: Context, id: string, given?: string | null) {
  return actOnReport(ctx, id, 'RENAME', async (report) => {
    const { alias } = check(aliasRules, { alias: given ?? '' });
    if (alias === report.alias) return report;

    await addToTimeline(ctx, { reportId: id, type: 'RENAMED', alias: alias || null });
    await emit(ctx, { type: 'report-renamed', subjectId: id });
    return changeInternally(ctx, id, { alias });
  });
}
