import { IsImported } from '../../reports/origin/is-imported';
import { AssigneeChooser, LabelChooser } from './choosers';
import type { ChangeDialogProps } from './change-dialog';
import { MessageDialog } from './message-dialog';
import { AcceptDialog, DuplicateDialog, RejectDialog } from './verdict-dialogs';

const dialogs = {
  accept: AcceptDialog,
  reject: RejectDialog,
  duplicate: DuplicateDialog,
  information: (props: ChangeDialogProps) => (
    <MessageDialog {...props} action="REQUEST_INFORMATION" />
  ),
  reply: (props: ChangeDialogProps) => <MessageDialog {...props} action="COMMENT" />,
  assign: AssigneeChooser,
  label: LabelChooser,
};

export type Question = keyof typeof dialogs;

export function TriageDialog({ question, ...props }: ChangeDialogProps & { question: Question }) {
  const Asked = dialogs[question];
  return (
    <IsImported value={props.targets.every(({ origin }) => origin)}>
      <Asked {...props} />
    </IsImported>
  );
}
