import { check, emit, only, Refusal, requireAdmission, viewerId, type Context } from '@parley/kit';
import { issueRules, limits, type IssueSubject } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { about, withProgram } from '../program/change-program';
import { issues } from './issue.table';

export function raiseIssue(
  ctx: Context,
  programId: string,
  input: { subject: IssueSubject; message: string },
) {
  return withProgram(ctx, programId, async (program) => {
    await requireAdmission(ctx, programId);
    if (program.type === 'VDP') throw new Refusal('WRONG_PROGRAM_TYPE');
    const details = check(issueRules, input);

    const reporterId = viewerId(ctx);
    const waiting = and(
      eq(issues.programId, programId),
      eq(issues.reporterId, reporterId),
      eq(issues.status, 'NEW'),
    );
    if ((await ctx.db.$count(issues, waiting)) >= limits.newIssuesPerResearcher) {
      throw new Refusal('TOO_MANY_ISSUES');
    }

    const issue = only(
      await ctx.db
        .insert(issues)
        .values({ programId, reporterId, ...details, status: 'NEW', createdAt: ctx.clock.now() })
        .returning(),
    );
    await emit(ctx, { type: 'program-issue-raised', ...about(program), issueId: issue.id });
    return issue;
  });
}
