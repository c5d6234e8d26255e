import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Drawer, Inline, Link, Markdown, RelativeTime, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { paths } from '../paths';
import { UserCell } from '../researchers/user-cell';
import { ChecklistTaskReopenDocument, type ChecklistTaskFragment } from './checklist.gen';
import { refreshChecklist } from './refresh-checklist';
import { TaskBadge } from './task-badges';
import { TaskForm } from './task-form';

interface Props {
  programId: string;
  task: ChecklistTaskFragment;
  onClose: () => void;
  /** Closes it without asking, as nothing is left unsaved. */
  onDone: () => void;
}

export function TaskDrawer({ programId, task, onClose, onDone }: Props) {
  const isOpenToWork = task.viewerActions.includes('SAVE');
  // If a colleague finishes the task meanwhile, the form stays with what was typed in it.
  const [hadForm, setHadForm] = useState(isOpenToWork);
  if (isOpenToWork && !hadForm) setHadForm(true);

  return (
    <Drawer title={task.title} onClose={onClose}>
      <Stack>
        <Inline justify="between">
          <TaskBadge {...task} />
          {task.editedAt && (
            <UserCell user={task.editor} subtitle={<RelativeTime value={task.editedAt} />} />
          )}
        </Inline>
        {!isOpenToWork && <Outcome {...task} />}
        {(isOpenToWork || hadForm) && (
          <TaskForm programId={programId} task={task} onDone={onDone} />
        )}
      </Stack>
    </Drawer>
  );
}

function Outcome({ id, revision, proof, reports, viewerActions }: ChecklistTaskFragment) {
  const { t } = useLingui();
  const [reopen, { loading }] = useMutation(ChecklistTaskReopenDocument, {
    variables: { id, revision },
    ...refreshChecklist,
  });

  return (
    <>
      {proof ? (
        <Markdown>{proof}</Markdown>
      ) : (
        <Text tone="neutral">
          {proof === null ? t`Its proof is shown once the task is done.` : t`It has no proof.`}
        </Text>
      )}
      {reports && reports.length > 0 && (
        <Stack gap={1}>
          <Text weight="medium">{t`Linked reports`}</Text>
          {reports.map((report) => (
            <Link key={report.id} href={paths.report(report.id)}>
              {report.title}
            </Link>
          ))}
        </Stack>
      )}
      {viewerActions.includes('REOPEN') && (
        <Inline justify="end">
          <Button
            isPending={loading}
            onPress={() => void reopen().catch(toastFailure)}
          >{t`Reopen the task`}</Button>
        </Inline>
      )}
    </>
  );
}
