import { useMutation } from '@apollo/client/react';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Code, toast } from '@parley/ui-kit';
import { ActionDialog } from '../../forms/action-dialog';
import { FailedJobDiscardDocument } from './discard-dialog.gen';
import { JobsPageDocument } from './jobs-page.gen';

/** What is lost with a job, by the name of its task. The first match counts. */
const losses = [
  [/recoverReward/, msg`Its report stays locked, and its reward may or may not have been paid.`],
  [/erase|Deleted|discardDrafts/, msg`Personal data that should have been erased may remain.`],
  [/\.mail|deliverMail/, msg`Its recipient will never get the mail.`],
  [/notify/, msg`Its users will never get the notification.`],
  [/^voc\./, msg`Dashboards stay out of date until its report next changes.`],
  [/foundOrganization/, msg`A new customer is left without their organization.`],
  [/remove\w*File/, msg`A deleted file stays on the server’s disk.`],
] as const;

interface Props {
  job: { id: string; task: string };
  onClose: () => void;
}

export function DiscardDialog({ job: { id, task }, onClose }: Props) {
  const { t } = useLingui();
  const [discard] = useMutation(FailedJobDiscardDocument, {
    variables: { id },
    refetchQueries: [JobsPageDocument],
    onCompleted: () => toast('success', t`Job discarded.`),
  });
  const loss = losses.find(([pattern]) => pattern.test(task))?.[1];

  return (
    <ActionDialog
      title={t`Discard this job?`}
      confirmLabel={t`Discard the job`}
      tone="danger"
      onConfirm={() => discard()}
      onClose={onClose}
    >
      <Trans>
        This <Code>{task}</Code> job is deleted for good, and its work will not be done.
      </Trans>{' '}
      {loss && t(loss)}
    </ActionDialog>
  );
}
