import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { issueRules, issueSubjects } from '@parley/schema';
import { RadioGroup, TextArea, toast } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { optionsOf } from '../forms/options-of';
import { useForm } from '../forms/use-form';
import { subjectNames } from './issue-names';
import { IssuesPageDocument, ProgramIssueRaiseDocument } from './issues-page.gen';

export function RaiseDialog({ programId, onClose }: { programId: string; onClose: () => void }) {
  const { t } = useLingui();
  const form = useForm(issueRules, { subject: 'BROKEN_ASSET', message: '' });
  const [raise] = useMutation(ProgramIssueRaiseDocument, { refetchQueries: [IssuesPageDocument] });

  const send = form.submit(async (input) => {
    await raise({ variables: { programId, input } });
    toast('success', t`The team is told.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Raise an issue`}
      form={form}
      action={t`Send`}
      onSubmit={send}
      onClose={onClose}
    >
      <Field form={form} name="subject">
        {(field) => (
          <RadioGroup
            {...field}
            label={t`Subject`}
            options={optionsOf(issueSubjects, subjectNames)}
          />
        )}
      </Field>
      <Field form={form} name="message">
        {(field) => (
          <TextArea
            {...field}
            label={t`Message`}
            description={t`A vulnerability belongs in a report instead.`}
          />
        )}
      </Field>
    </FormDialog>
  );
}
