import { check, only, viewerId, requireAdmission, type Context } from '@parley/kit';
import { reportChangeRules, type ReportDraft } from '@parley/schema';
import { scoreCvss } from '../cvss/score-cvss';
import { changeReport } from './change-report';
import { programOf } from './program-terms';
import { actOnReport } from './report.policy';
import { reports } from './report.table';

/** A field that is left out stays as it is, and a null one is emptied. */
export type DraftChanges = { [Field in keyof ReportDraft]?: string | null };

export async function createDraft(ctx: Context, input: DraftChanges & { programId: string }) {
  const { programId, ...changes } = input;
  await requireAdmission(ctx, programId);
  const { organizationId } = await programOf(ctx, input);

  const created = await ctx.db
    .insert(reports)
    .values({
      ...checkedColumns(changes),
      programId,
      organizationId,
      authorId: viewerId(ctx),
      createdAt: ctx.clock.now(),
      updatedAt: ctx.clock.now(),
    })
    .returning();
  return only(created);
}

export function updateDraft(ctx: Context, id: string, changes: DraftChanges) {
  return actOnReport(ctx, id, 'EDIT', async (draft) => {
    const columns = checkedColumns(changes);
    return Object.keys(columns).length > 0 ? changeReport(ctx, id, columns) : draft;
  });
}

function checkedColumns(changes: DraftChanges) {
  const given = Object.entries<string | null | undefined>(changes)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, value ?? '']);
  const columns = check(reportChangeRules, Object.fromEntries(given));

  if (columns.cvssVector === undefined) return columns;
  const cvss = columns.cvssVector ? scoreCvss(columns.cvssVector) : null;
  return { ...columns, severity: cvss?.severity ?? null, score: cvss?.score ?? null };
}
