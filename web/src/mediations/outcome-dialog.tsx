import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { mediationOutcomeRules, type ReportStatus } from '@parley/schema';
import { Checkbox, TextArea } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { StepDialog, type ReportDialogProps } from '../reports/actions/step-dialog';
import { refreshReport } from '../reports/detail/refresh-report';
import { MediationResolveDocument } from './outcome-dialog.gen';

const rules = z.extend(mediationOutcomeRules, { unblock: z.boolean(), reopen: z.boolean() });

export interface MediatedReport {
  status: ReportStatus;
  isBlocked: boolean;
}

export function OutcomeDialog({
  id,
  report,
  onClose,
}: ReportDialogProps & { report: MediatedReport }) {
  const { t } = useLingui();
  const [resolve] = useMutation(MediationResolveDocument, refreshReport);
  const form = useForm(rules, { outcome: '', unblock: false, reopen: false });

  return (
    <StepDialog
      title={t`Give the outcome`}
      consequence={t`Both sides read it in the report’s activity. It cannot be changed.`}
      action={t`Record the outcome`}
      done={t`Outcome recorded.`}
      form={form}
      onConfirm={(values) => resolve({ variables: { id, ...values } })}
      onClose={onClose}
    >
      <Field form={form} name="outcome">
        {(field) => <TextArea {...field} label={t`Outcome`} />}
      </Field>
      {report.isBlocked && (
        <Field form={form} name="unblock">
          {(field) => <Checkbox {...field} label={t`Unblock the report`} />}
        </Field>
      )}
      {report.status === 'CLOSED' && (
        <Field form={form} name="reopen">
          {(field) => <Checkbox {...field} label={t`Reopen the report`} />}
        </Field>
      )}
    </StepDialog>
  );
}
