import {
  Allow,
  IdArg,
  loader,
  PageArgs,
  paginate,
  signedIn,
  UserReference,
  withParent,
  type Context,
} from '@parley/kit';
import type { IssueStatus } from '@parley/schema';
import { and, count, eq, inArray } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import { ProgramIdArg } from '../program/program.input';
import { team, teamOrAdmitted } from '../program/program.policy';
import type { ProgramRow } from '../program/program.table';
import { Program } from '../program/program.type';
import { handleIssue } from './handle-issue';
import { lifecycle, mayHandle, visibleIssues } from './issue.policy';
import { issues, type IssueRow } from './issue.table';
import {
  IssueStatusEnum,
  ProgramIssue,
  ProgramIssueConnection,
  ProgramIssueInput,
} from './issue.type';
import { raiseIssue } from './raise-issue';

@Resolver(() => ProgramIssue)
export class IssueResolver {
  @Mutation(() => ProgramIssue, {
    description: 'For a researcher who is admitted to a bug bounty or a pentest.',
  })
  @Allow(signedIn('API_WRITE'))
  programIssueRaise(
    @Ctx() ctx: Context,
    @ProgramIdArg() programId: string,
    @Arg('input', () => ProgramIssueInput, { description: 'The issue.' }) input: ProgramIssueInput,
  ) {
    return raiseIssue(ctx, programId, input);
  }

  @Mutation(() => ProgramIssue, {
    description: 'For security analysts and up. Closes an issue, and tells its reporter.',
  })
  @Allow(signedIn('API_WRITE'))
  programIssueHandle(
    @Ctx() ctx: Context,
    @IdArg('issue') id: string,
    @Arg('status', () => IssueStatusEnum, { description: '`SOLVED` or `NOT_FOUND`.' })
    status: IssueStatus,
  ) {
    return handleIssue(ctx, id, status);
  }

  @FieldResolver(() => UserReference, { nullable: true, description: 'Who raised it.' })
  @Allow(withParent)
  reporter(@Root() { reporterId }: IssueRow) {
    return { id: reporterId };
  }

  @FieldResolver(() => [IssueStatusEnum], {
    description: 'The statuses that the viewer may give it now.',
  })
  @Allow(withParent)
  async nextStatuses(@Ctx() ctx: Context, @Root() issue: IssueRow) {
    return (await mayHandle(ctx, issue)) ? lifecycle[issue.status] : [];
  }
}

const countNewIssues = loader(({ db }, ids) =>
  db
    .select({ id: issues.programId, count: count() })
    .from(issues)
    .where(and(inArray(issues.programId, ids), eq(issues.status, 'NEW')))
    .groupBy(issues.programId),
);

@Resolver(() => Program)
export class ProgramIssuesResolver {
  @FieldResolver(() => ProgramIssueConnection, {
    nullable: true,
    description: 'Latest first. Its team gets them all, and a researcher their own.',
  })
  @Allow(teamOrAdmitted)
  issues(@Ctx() ctx: Context, @Root() { id }: ProgramRow, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: issues,
      where: and(eq(issues.programId, id), visibleIssues(ctx)),
      orderBy: [issues.createdAt, issues.id],
      direction: 'DESCENDING',
    });
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'For its team: how many issues wait for it.',
  })
  @Allow(team)
  async newIssueCount(@Ctx() ctx: Context, @Root() { id }: ProgramRow) {
    return (await countNewIssues(ctx, id))?.count ?? 0;
  }
}
