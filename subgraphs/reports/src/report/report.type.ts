import { Allow, connectionOf, DateTime, Entity, enumType, IdField, signedIn } from '@parley/kit';
import {
  acceptances,
  acceptReasons,
  rejectReasons,
  reportStatuses,
  type Acceptance,
  type ReportStatus,
} from '@parley/schema';
import { Field } from 'type-graphql';
import { reportActions } from './report.lifecycle';
import { loadReport } from './report.policy';

export const ReportStatusEnum = enumType(
  'ReportStatus',
  reportStatuses,
  'Where a report is in its life.',
);
export const AcceptanceEnum = enumType(
  'Acceptance',
  acceptances,
  "The team's verdict on a report.",
);
export const AcceptReasonEnum = enumType('AcceptReason', acceptReasons, 'What follows acceptance.');
export const RejectReasonEnum = enumType(
  'RejectReason',
  rejectReasons,
  'Why a report is rejected.',
);
export const ReportActionEnum = enumType(
  'ReportAction',
  reportActions,
  'Something that a viewer may do to a report.',
);

@Entity('Report', {
  description: "A vulnerability report. Its author sees it, and once submitted its program's team.",
  load: loadReport,
})
@Allow(signedIn('REPORTS_READ'))
export class Report {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its title. Like all its text, empty until written.' })
  title!: string;

  @Field(() => ReportStatusEnum, { description: 'Where it is in its life.' })
  status!: ReportStatus;

  @Field(() => AcceptanceEnum, { description: 'Whether it was accepted or rejected, and why.' })
  acceptance!: Acceptance;

  @Field(() => DateTime, { description: 'When its draft was started.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'Null while it is a draft.' })
  submittedAt!: Date | null;
}

export const ReportConnection = connectionOf('Report', Report);
