import { loader, Refusal, type Context } from '@parley/kit';
import { programFacts, programVersionFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import type { ReportRow } from './report.table';

const loadProgram = loader(({ db }, ids) =>
  db.select().from(programFacts).where(inArray(programFacts.id, ids)),
);

const loadVersion = loader(({ db }, ids) =>
  db.select().from(programVersionFacts).where(inArray(programVersionFacts.id, ids)),
);

export async function programOf(ctx: Context, { programId }: Pick<ReportRow, 'programId'>) {
  const program = await loadProgram(ctx, programId);
  if (!program) throw new Refusal('NOT_FOUND');
  return program;
}

/** The version that it is judged by: for a draft, the one in force. */
export async function versionOf(ctx: Context, report: ReportRow) {
  const program = await programOf(ctx, report);
  return loadVersion(ctx, report.programVersionId ?? program.versionId);
}

/** What the table gave for the report's severity when it was submitted, if it gave anything. */
export async function rewardByTable(ctx: Context, report: ReportRow) {
  const [program, table] = await Promise.all([programOf(ctx, report), versionOf(ctx, report)]);
  if (!table) return null;
  const amount = {
    NONE: null,
    LOW: table.lowReward,
    MEDIUM: table.mediumReward,
    HIGH: table.highReward,
    CRITICAL: table.criticalReward,
  }[report.severity ?? 'NONE'];
  return amount === null ? null : { amount, currency: program.currency };
}
