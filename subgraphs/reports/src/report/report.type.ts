import {
  Allow,
  connectionOf,
  DateTime,
  Entity,
  enumType,
  IdField,
  SeverityEnum,
  signedIn,
} from '@parley/kit';
import {
  acceptances,
  reportStatuses,
  type Acceptance,
  type ReportStatus,
  type Severity,
} from '@parley/schema';
import { Arg, Field, Float, ID, Int } from 'type-graphql';
import { loadReport } from './report.policy';

export const ReportStatusEnum = enumType(
  'ReportStatus',
  reportStatuses,
  'Where a report is in its life.',
);
export const AcceptanceEnum = enumType(
  'Acceptance',
  acceptances,
  "The team's verdict on a report. `WITHDRAWN` and `UNANSWERED` say why it closed without one, and `UNRECORDED` that its import gave none.",
);

export const ReportIdArg = () => Arg('reportId', () => ID, { description: "The report's id." });

@Entity('Report', {
  description:
    "A vulnerability report. Its researchers see it, and once submitted its program's team.",
  load: loadReport,
})
@Allow(signedIn('REPORTS_READ'))
export class Report {
  @IdField()
  id!: string;

  @Field(() => Int, { nullable: true, description: 'Its short number. Null while it is a draft.' })
  number!: number | null;

  @Field(() => String, { description: 'Its title. Like all its text, empty until written.' })
  title!: string;

  @Field(() => Int, { description: 'Goes up by one at each save of its draft.' })
  revision!: number;

  @Field(() => ReportStatusEnum, { description: 'Where it is in its life.' })
  status!: ReportStatus;

  @Field(() => AcceptanceEnum, { description: 'Whether it was accepted or rejected, and why.' })
  acceptance!: Acceptance;

  @Field(() => SeverityEnum, {
    nullable: true,
    description: 'That of its `cvss`. An imported report can have one without a vector.',
  })
  severity!: Severity | null;

  @Field(() => Float, { nullable: true, description: 'From 0 to 10, in the same way.' })
  score!: number | null;

  @Field(() => DateTime, { description: 'When its draft was started.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'Null while it is a draft.' })
  submittedAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'Null while it is open, or if its import gave none.',
  })
  closedAt!: Date | null;

  @Field(() => DateTime, {
    description: "Its last activity. What is internal to the team doesn't count.",
  })
  updatedAt!: Date;

  @Field(() => Boolean, { description: 'Whether the team has blocked it.' })
  isBlocked!: boolean;
}

export const ReportConnection = connectionOf('Report', Report);
