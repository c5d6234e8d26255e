import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { rejectReasons } from '@parley/schema';
import { DateField, SegmentedControl, TextField } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { MessageField } from '../actions/message-field';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { OriginalChoice } from '../similar/original-choice';
import { ReportRejectDocument } from './reject-dialog.gen';
import { blankRejection, onItsField, originalOf, rejectionRules } from './rejection';
import { VerdictField } from './verdict-field';

export function RejectDialog({ id, onClose }: ReportDialogProps) {
  const { t } = useLingui();
  const [reject] = useMutation(ReportRejectDocument, refreshReport);
  const form = useForm(rejectionRules, blankRejection);
  const [reason, source] = useWatch({ control: form.control, name: ['reason', 'source'] });
  const cited = reason === 'DUPLICATE' && source;

  return (
    <StepDialog
      title={t`Reject this report`}
      consequence={t`The report is closed, and the researcher is told why.`}
      action={t`Reject report`}
      variant="danger"
      done={t`Report rejected.`}
      form={form}
      onConfirm={(values) =>
        reject({
          variables: {
            id,
            reason: values.reason,
            message: values.message,
            original: originalOf(values),
          },
        }).catch(onItsField)
      }
      onClose={onClose}
    >
      <Field form={form} name="reason">
        {(field) => <VerdictField {...field} reasons={rejectReasons} />}
      </Field>
      {cited && (
        <SegmentedControl
          label={t`Kind of original`}
          options={[
            { value: 'report', label: t`An earlier report` },
            { value: 'reference', label: t`An internal reference` },
          ]}
          value={cited}
          onChange={(source) => form.setValue('source', source)}
        />
      )}
      {cited === 'report' && (
        <Field form={form} name="original">
          {(field) => <OriginalChoice {...field} duplicateId={id} />}
        </Field>
      )}
      {cited === 'reference' && (
        <>
          <Field form={form} name="reference">
            {(field) => (
              <TextField
                {...field}
                label={t`Reference`}
                description={t`A ticket or an audit finding. The researcher sees only its date.`}
              />
            )}
          </Field>
          <Field form={form} name="date">
            {(field) => <DateField {...field} label={t`Known since`} />}
          </Field>
        </>
      )}
      <Field form={form} name="message">
        {(field) => <MessageField {...field} reportId={id} />}
      </Field>
    </StepDialog>
  );
}
