import { badInput, emit, found, only, Refusal, type Context } from '@parley/kit';
import type { IssueStatus } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { about, requireProgram } from '../program/change-program';
import { lifecycle, mayHandle, visibleIssues } from './issue.policy';
import { issues } from './issue.table';

export function handleIssue(ctx: Context, id: string, status: IssueStatus) {
  return ctx.transaction(async () => {
    const isIt = eq(issues.id, id);
    const issue = found(
      await ctx.db
        .select()
        .from(issues)
        .where(and(isIt, visibleIssues(ctx)))
        .for('update'),
    );
    if (!(await mayHandle(ctx, issue))) throw new Refusal('FORBIDDEN');
    if (status === 'NEW') throw badInput({ path: 'status', code: 'INVALID' });
    if (!lifecycle[issue.status].includes(status)) throw new Refusal('ALREADY_HANDLED');

    const program = await requireProgram(ctx, issue.programId);
    const type = status === 'SOLVED' ? 'program-issue-solved' : 'program-issue-dismissed';
    await emit(ctx, { type, ...about(program), issueId: id, userId: issue.reporterId });
    return only(
      await ctx.db
        .update(issues)
        .set({ status, handledAt: ctx.clock.now() })
        .where(isIt)
        .returning(),
    );
  });
}
