import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Select } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Loaded } from '../../api/loaded';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { AssignDialogDocument, ReportAssignDocument } from './assign-dialog.gen';

const rules = z.object({ userId: z.string() });
const nobody = 'nobody';

export function AssignDialog({
  id,
  assigneeId,
  onClose,
}: ReportDialogProps & { assigneeId?: string }) {
  const { t } = useLingui();
  const result = useQuery(AssignDialogDocument, { variables: { id } });
  const [assign] = useMutation(ReportAssignDocument, refreshReport);
  const form = useForm(rules, { userId: assigneeId ?? nobody });

  return (
    <StepDialog
      title={t`Assign this report`}
      consequence={t`The assignee also becomes a watcher. The researcher does not see who it is.`}
      action={t`Save`}
      done={t`Assignee saved.`}
      form={form}
      onConfirm={({ userId }) =>
        assign({ variables: { id, userId: userId === nobody ? null : userId } })
      }
      onClose={onClose}
    >
      <Loaded result={result} value={result.data?.report?.assigneeCandidates} skeleton="lines">
        {(team) => (
          <Field form={form} name="userId">
            {(field) => (
              <Select
                {...field}
                label={t`Assignee`}
                options={[
                  { value: nobody, label: t`Nobody` },
                  ...team.map(({ id, username }) => ({ value: id, label: username })),
                ]}
              />
            )}
          </Field>
        )}
      </Loaded>
    </StepDialog>
  );
}
