import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { Field } from 'type-graphql';
import { abuseReportStatuses, type AbuseReportStatus } from './abuse-report.table';

export const AbuseReportStatusEnum = enumType(
  'AbuseReportStatus',
  abuseReportStatuses,
  '`DISMISSED` found nothing wrong, and `RESOLVED` was acted on.',
);

@ObjectType('AbuseReport', "A user's complaint about a profile. Only admins can read it.")
export class AbuseReport {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'What the reporter says is wrong, as plain text.' })
  reason!: string;

  @Field(() => AbuseReportStatusEnum, { description: 'Whether an admin has dealt with it.' })
  status!: AbuseReportStatus;

  @Field(() => DateTime, { description: 'When it was sent.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it was dealt with.' })
  closedAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'What the admin found or did.' })
  note!: string | null;
}

export const AbuseReportConnection = connectionOf('AbuseReport', AbuseReport);
