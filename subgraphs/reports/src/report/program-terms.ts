import { loader, Refusal, researcherStanding, type Context } from '@parley/kit';
import { programFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import type { ReportRow } from './report.table';

const loadProgram = loader(({ db }, ids) =>
  db.select().from(programFacts).where(inArray(programFacts.id, ids)),
);

export async function programOf(ctx: Context, { programId }: Pick<ReportRow, 'programId'>) {
  const program = await loadProgram(ctx, programId);
  if (!program) throw new Refusal('NOT_FOUND');
  return program;
}

/** Refuses a viewer who may not report to this program. One who can't see it learns nothing. */
export async function requireAdmission(ctx: Context, programId: string) {
  const standing = await researcherStanding(ctx, programId);
  if (standing === null) throw new Refusal('NOT_FOUND');
  if (standing === 'INVITED') throw new Refusal('INVITATION_NOT_ACCEPTED');
}

/** What the program's table gives for the report's severity, if it gives anything. */
export async function rewardByTable(ctx: Context, report: ReportRow) {
  const program = await programOf(ctx, report);
  const amount = {
    NONE: null,
    LOW: program.lowReward,
    MEDIUM: program.mediumReward,
    HIGH: program.highReward,
    CRITICAL: program.criticalReward,
  }[report.severity ?? 'NONE'];
  return amount === null ? null : { amount, currency: program.currency };
}
