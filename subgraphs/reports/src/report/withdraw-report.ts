import type { Context } from '@parley/kit';
import { lapseInvitations } from '../collaborator/answer-invitation';
import { reasonFrom, recordStep, type Message } from '../timeline/record-step';
import { actOnReport } from './report.policy';

export function withdrawReport(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'WITHDRAW', async () => {
    const step = { type: 'WITHDRAWN', reason: reasonFrom(message) } as const;
    await lapseInvitations(ctx, id);
    return recordStep(ctx, id, step, { status: 'CLOSED', acceptance: 'WITHDRAWN' });
  });
}
