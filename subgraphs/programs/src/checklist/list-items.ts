import { listLoader, loadVisibleReportFacts, type Context } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { checklistItems, type ItemRow } from './checklist.table';

/** In reading order. This checks nobody's rights. */
export const itemsOf = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(checklistItems)
      .where(inArray(checklistItems.checklistId, ids))
      .orderBy(checklistItems.position),
  ({ checklistId }) => checklistId,
);

/** Its tasks, each with the titles of the sections that it is in. */
export async function tasksOf(ctx: Context, checklistId: string) {
  const titles: string[] = [];
  return (await itemsOf(ctx, checklistId)).flatMap((item) => {
    titles.splice(item.depth, Infinity, item.title);
    return item.isTask ? { ...item, trail: titles.slice(0, -1) } : [];
  });
}

/** A pentester doesn't see a colleague's report, even one that is linked to the same task. */
export async function visibleReportsOf(ctx: Context, { reportIds }: ItemRow) {
  const reports = await Promise.all(reportIds.map((id) => loadVisibleReportFacts(ctx, id)));
  return reports.filter((report) => report !== null);
}
