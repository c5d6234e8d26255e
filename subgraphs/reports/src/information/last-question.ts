import { loader, type Context } from '@parley/kit';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { timelineEntries } from '../timeline/timeline.table';

const { reportId, type, reason, position } = timelineEntries;

const loadLastQuestion = loader(({ db }, ids) =>
  db
    .selectDistinctOn([reportId], { id: reportId, question: reason })
    .from(timelineEntries)
    .where(and(inArray(reportId, ids), eq(type, 'INFORMATION_REQUESTED')))
    .orderBy(reportId, desc(position)),
);

export const lastQuestionOn = async (ctx: Context, id: string) =>
  (await loadLastQuestion(ctx, id))?.question ?? '';
