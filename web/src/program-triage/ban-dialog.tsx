import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { banRules, required } from '@parley/schema';
import { ComboBox, Text } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { describeFailure } from '../errors/describe-failure';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { useProgram } from '../program-pages/use-program';
import { ProgramAuthorsDocument, ProgramBanAuthorDocument } from './ban-dialog.gen';
import { BanDaysField, BanReasonField } from './ban-fields';

const rules = z.extend(banRules, { userId: required(z.string()) });

interface Props {
  onBanned: () => Promise<unknown>;
  onClose: () => void;
}

export function BanDialog({ onBanned, onClose }: Props) {
  const { t } = useLingui();
  const { id: programId } = useProgram();
  const { data, error } = useQuery(ProgramAuthorsDocument, { variables: { programId } });
  const [ban] = useMutation(ProgramBanAuthorDocument);
  const form = useForm(rules, { userId: '', reason: '', days: 30 });

  const authors = (data?.reportChoices?.authors ?? []).flatMap((author) =>
    author ? { value: author.id, label: author.username } : [],
  );
  const send = form.submit(async ({ userId, ...input }) => {
    await ban({ variables: { programId, userId, input } });
    await onBanned();
    onClose();
  });

  return (
    <FormDialog
      title={t`Ban a researcher`}
      form={form}
      action={t`Ban`}
      variant="danger"
      onSubmit={send}
      onClose={onClose}
    >
      <Text as="p">
        {t`They can no longer submit to this program. Their drafts are kept, and their earlier reports go on.`}
      </Text>
      <Field form={form} name="userId">
        {(field) => (
          <ComboBox
            {...field}
            label={t`Researcher`}
            description={t`One of the last 100 to report here. Ban any other from one of their reports.`}
            error={error ? describeFailure(error) : field.error}
            options={authors}
            value={field.value || null}
            onChange={(id) => field.onChange(id ?? '')}
          />
        )}
      </Field>
      <Field form={form} name="reason">
        {(field) => <BanReasonField {...field} />}
      </Field>
      <Field form={form} name="days">
        {(field) => <BanDaysField {...field} />}
      </Field>
    </FormDialog>
  );
}
