import { badInput, check, emit, listLoader, type Context } from '@parley/kit';
import { limits, listOf, text } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import { actOnReport } from '../../report/report.policy';
import { labels, reportLabels } from './label.table';

const labelIds = z.pipe(
  z.nullish(listOf(text(100), { max: limits.labels })),
  z.transform((ids) => ids ?? []),
);

export const labellingRules = z.object({ addLabelIds: labelIds, removeLabelIds: labelIds });

export type Labelling = z.input<typeof labellingRules>;

export const labelsOn = listLoader(
  ({ db }, ids) =>
    db
      .select({ id: labels.id, name: labels.name, reportId: reportLabels.reportId })
      .from(reportLabels)
      .innerJoin(labels, eq(labels.id, reportLabels.labelId))
      .where(inArray(reportLabels.reportId, ids)),
  (label) => label.reportId,
);

export function labelReport(ctx: Context, reportId: string, labelling: Labelling) {
  return actOnReport(ctx, reportId, 'LABEL', async (report) => {
    const { addLabelIds, removeLabelIds } = check(labellingRules, labelling);
    const removed = await ctx.db
      .delete(reportLabels)
      .where(
        and(eq(reportLabels.reportId, reportId), inArray(reportLabels.labelId, removeLabelIds)),
      )
      .returning();
    const added = await addLabels(ctx, report, addLabelIds);

    if (removed.length + added.length > 0) {
      await emit(ctx, { type: 'report-labelled', subjectId: reportId });
    }
    return report;
  });
}

async function addLabels(
  { db }: Context,
  { id: reportId, organizationId }: { id: string; organizationId: string },
  ids: string[],
) {
  if (ids.length === 0) return [];
  // The lock keeps them from being deleted meanwhile.
  const known = await db
    .select({ labelId: labels.id })
    .from(labels)
    .where(and(eq(labels.organizationId, organizationId), inArray(labels.id, ids)))
    .for('key share');
  if (known.length < ids.length) throw badInput({ path: 'addLabelIds', code: 'UNKNOWN_LABEL' });

  return db
    .insert(reportLabels)
    .values(known.map(({ labelId }) => ({ reportId, labelId })))
    .onConflictDoNothing()
    .returning();
}
