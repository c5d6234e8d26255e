import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { Field, Int } from 'type-graphql';
import { jobActions, jobStatuses } from './failed-job.policy';

export const FailedJobStatusEnum = enumType(
  'FailedJobStatus',
  jobStatuses,
  'Whether a failed job waits for its next try, is having it, or has had its last.',
);

export const FailedJobActionEnum = enumType(
  'FailedJobAction',
  jobActions,
  'What can be done with a failed job.',
);

@ObjectType('FailedJob', 'A background job that has failed at least once, and not yet succeeded.')
export class FailedJob {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'What it does, as the log names it.' })
  task!: string;

  @Field(() => Int, { description: 'How many times it has been tried.' })
  attempts!: number;

  @Field(() => Int, { description: 'After how many tries it is given up.' })
  maxAttempts!: number;

  @Field(() => String, {
    nullable: true,
    description: 'Why it last failed. Null if its process stopped while it ran.',
  })
  lastError!: string | null;

  @Field(() => DateTime, { description: 'When it was queued.' })
  createdAt!: Date;
}

export const FailedJobConnection = connectionOf('FailedJob', FailedJob);
