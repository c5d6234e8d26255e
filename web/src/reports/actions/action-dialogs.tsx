import type { FragmentType } from '@apollo/client';
import { MediationDialog } from '../../mediations/mediation-dialog';
import { InformationDialog } from '../information/information-dialog';
import { LabelDialog } from '../labels/label-dialog';
import { RatingDialog } from '../rating/rating-dialog';
import { AcceptDialog } from '../review/accept-dialog';
import { AssignDialog } from '../review/assign-dialog';
import { BanAuthorDialog } from '../review/ban-author-dialog';
import { RejectDialog } from '../review/reject-dialog';
import { RenameDialog } from '../review/rename-dialog';
import { SeverityDialog } from '../review/severity-dialog';
import { RewardDialog } from '../reward/reward-dialog';
import type { RewardDialog_ReportFragment } from '../reward/reward-dialog.gen';
import type { PageAction } from './action-names';
import { DeleteDraftDialog } from './delete-draft-dialog';
import { DoubleCheckDialog } from './double-check-dialog';
import { MessageDialog } from './message-dialog';
import { messageStep } from './message-steps';
import type { ReportActionsFragment } from './report-actions.gen';

export type ActionableReport = ReportActionsFragment & FragmentType<RewardDialog_ReportFragment>;

interface Props {
  action: PageAction;
  report: ActionableReport;
  onClose: () => void;
}

export default function ActionDialogs({ action, report, onClose }: Props) {
  const dialog = { id: report.id, onClose };
  switch (action) {
    case 'ACCEPT':
      return <AcceptDialog {...dialog} />;
    case 'REJECT':
      return <RejectDialog {...dialog} />;
    case 'REQUEST_INFORMATION':
      return <InformationDialog {...dialog} />;
    case 'LABEL':
      return <LabelDialog {...dialog} />;
    case 'BAN': {
      const { program, author } = report;
      return (
        program && author && <BanAuthorDialog programId={program.id} {...{ author, onClose }} />
      );
    }
    case 'REVIEW_CVSS':
      return <SeverityDialog {...dialog} vector={report.cvss?.vector ?? ''} />;
    case 'ASSIGN':
      return <AssignDialog {...dialog} assigneeId={report.assignee?.id} />;
    case 'RENAME':
      return <RenameDialog {...dialog} alias={report.alias} title={report.title} />;
    case 'REWARD':
      return <RewardDialog kind="REWARD" report={report} onClose={onClose} />;
    case 'PAY_BONUS':
      return <RewardDialog kind="BONUS" report={report} onClose={onClose} />;
    case 'ANSWER_DOUBLE_CHECK':
      return <DoubleCheckDialog {...dialog} />;
    case 'RATE':
      return <RatingDialog {...dialog} isByTeam={report.viewerSide === 'TEAM'} />;
    case 'REQUEST_MEDIATION':
      return <MediationDialog {...dialog} earlier={report.mediations} />;
    case 'DELETE':
      return <DeleteDraftDialog {...dialog} />;
    default: {
      const step = messageStep(action, report);
      return step && <MessageDialog {...dialog} step={step} />;
    }
  }
}
