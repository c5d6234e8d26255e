import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { useRef } from 'react';
import * as z from 'zod/mini';
import { Loaded } from '../../api/loaded';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { LabelDialogDocument, ReportLabelDocument } from './label-dialog.gen';
import { LabelsField } from './labels-field';

/** Null until something is ticked or unticked. */
const rules = z.object({ labelIds: z.nullable(z.array(z.string())) });

export function LabelDialog({ id, onClose }: ReportDialogProps) {
  const { t } = useLingui();
  const result = useQuery(LabelDialogDocument, { variables: { id } });
  const [label] = useMutation(ReportLabelDocument);
  const form = useForm(rules, { labelIds: null });
  const report = result.data?.report;
  const current = report?.labels?.map(({ id }) => id) ?? [];

  // As they were at the first tick, so that saving keeps what a colleague has added since.
  const shown = useRef<string[]>(undefined);

  function save(wanted: string[]) {
    const before = shown.current ?? current;
    const addLabelIds = wanted.filter((one) => !before.includes(one));
    const removeLabelIds = before.filter((one) => !wanted.includes(one));
    return label({ variables: { id, addLabelIds, removeLabelIds } });
  }

  return (
    <StepDialog
      title={t`Label this report`}
      consequence={t`Only the team sees labels.`}
      action={t`Save`}
      done={t`Labels saved.`}
      form={form}
      onConfirm={({ labelIds }) => save(labelIds ?? current)}
      onClose={onClose}
    >
      <Loaded result={result} value={report?.program?.organization} skeleton="lines">
        {(organization) => (
          <Field form={form} name="labelIds">
            {(field) => (
              <LabelsField
                {...field}
                value={field.value ?? current}
                onChange={(ids) => {
                  shown.current ??= current;
                  field.onChange(ids);
                }}
                label={t`Labels`}
                organizationId={organization.id}
              />
            )}
          </Field>
        )}
      </Loaded>
    </StepDialog>
  );
}
