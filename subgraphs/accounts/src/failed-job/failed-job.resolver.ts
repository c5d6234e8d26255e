import {
  admin,
  Allow,
  contains,
  DateTime,
  IdArg,
  PageArgs,
  paginate,
  withParent,
  type Context,
} from '@parley/kit';
import { and } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { discardJob } from './discard-job';
import { actionsOnJob, statusOfJob } from './failed-job.policy';
import {
  FailedJob,
  FailedJobActionEnum,
  FailedJobConnection,
  FailedJobStatusEnum,
} from './failed-job.type';
import { hasFailed, queuedJobs, type QueuedJobRow } from './queued-jobs';
import { retryJob } from './retry-job';

@Resolver(() => FailedJob)
export class FailedJobResolver {
  @Query(() => FailedJobConnection, {
    nullable: true,
    description: 'Admins only. The jobs that have failed, newest first.',
  })
  @Allow(admin)
  failedJobs(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: "Part of the task's name." })
    search?: string | null,
  ) {
    return paginate(ctx, page, {
      table: queuedJobs,
      where: and(hasFailed, search ? contains(queuedJobs.task, search.trim()) : undefined),
      orderBy: [queuedJobs.id],
      direction: 'DESCENDING',
    });
  }

  @Mutation(() => FailedJob, {
    description: 'Admins only. Makes a job due now. One that was given up gets one more try.',
  })
  @Allow(admin)
  failedJobRetry(@Ctx() ctx: Context, @IdArg('job') id: string) {
    return retryJob(ctx, id);
  }

  @Mutation(() => ID, {
    description: 'Admins only. Deletes a job that was given up: its work will never be done.',
  })
  @Allow(admin)
  failedJobDiscard(@Ctx() ctx: Context, @IdArg('job') id: string) {
    return discardJob(ctx, id);
  }

  @FieldResolver(() => FailedJobStatusEnum, { description: 'What becomes of it.' })
  @Allow(withParent)
  status(@Root() job: QueuedJobRow) {
    return statusOfJob(job);
  }

  @FieldResolver(() => DateTime, { nullable: true, description: 'While it waits, until when.' })
  @Allow(withParent)
  nextTryAt(@Root() job: QueuedJobRow) {
    return statusOfJob(job) === 'WAITING' ? job.runAt : null;
  }

  @FieldResolver(() => [FailedJobActionEnum], {
    description: 'What the viewer may do with it now.',
  })
  @Allow(withParent)
  viewerActions(@Root() job: QueuedJobRow) {
    return actionsOnJob(job);
  }
}
