import { createDraft, rewardReport, submitReport } from '@parley/reports';
import type { ReportDraft } from '@parley/schema';
import type { Stage } from './stage';

type Known = { id: string };

/** The steps that most of the story's reports take. Each gives the report's id. */
export function reporting({ as }: Stage) {
  const draft = async (author: Known, program: Known, text: Partial<ReportDraft>) =>
    (await createDraft(as(author), { programId: program.id, ...text })).id;

  return {
    draft,
    submit: async (author: Known, program: Known, text: Partial<ReportDraft>) =>
      (await submitReport(as(author), await draft(author, program, text))).id,
    reward: async (payer: Known, reportId: string, amount: number) =>
      (await rewardReport(as(payer), { reportId, amount, reason: '', idempotencyKey: reportId }))
        .id,
  };
}
