import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { aliasRules } from '@parley/schema';
import { TextField } from '@parley/ui-kit';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { ReportRenameDocument } from './rename-dialog.gen';

interface Props extends ReportDialogProps {
  title: string;
  alias: string | null;
}

export function RenameDialog({ id, title, alias, onClose }: Props) {
  const { t } = useLingui();
  const [rename] = useMutation(ReportRenameDocument, refreshReport);
  const form = useForm(aliasRules, { alias: alias ?? '' });

  return (
    <StepDialog
      title={t`Rename this report`}
      consequence={t`The team sees the alias in place of the title. The researcher still sees their own.`}
      action={t`Save`}
      done={t`Alias saved.`}
      form={form}
      onConfirm={(values) => rename({ variables: { id, ...values } })}
      onClose={onClose}
    >
      <Field form={form} name="alias">
        {(field) => (
          <TextField
            {...field}
            label={t`Alias`}
            description={t`Leave it empty to use the researcher’s title.`}
            placeholder={title}
            autoComplete="off"
            autoFocus
          />
        )}
      </Field>
    </StepDialog>
  );
}
