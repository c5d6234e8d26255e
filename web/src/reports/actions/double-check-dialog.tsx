import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { messageRules } from '@parley/schema';
import { ChoiceGroup } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { oneOf } from '../../forms/one-of';
import { useForm } from '../../forms/use-form';
import { refreshReport } from '../detail/refresh-report';
import { ReportAnswerDoubleCheckDocument } from './double-check-dialog.gen';
import { MessageField } from './message-field';
import { StepDialog, type ReportDialogProps } from './step-dialog';

const rules = z.extend(messageRules, { answer: oneOf(['FIXED', 'NOT_FIXED']) });

export function DoubleCheckDialog({ id, onClose }: ReportDialogProps) {
  const { t } = useLingui();
  const [send] = useMutation(ReportAnswerDoubleCheckDocument, refreshReport);
  const form = useForm(rules, { answer: '', message: '' });

  return (
    <StepDialog
      title={t`Is it fixed?`}
      consequence={t`Try your proof of concept again, and a few ways around the fix.`}
      action={t`Send the answer`}
      done={t`Answer sent.`}
      form={form}
      onConfirm={({ answer, message }) =>
        send({ variables: { id, isFixed: answer === 'FIXED', message } })
      }
      onClose={onClose}
    >
      <Field form={form} name="answer" messages={{ INVALID: t`Choose an answer.` }}>
        {(field) => (
          <ChoiceGroup
            {...field}
            label={t`Answer`}
            options={[
              { value: 'FIXED', label: t`Fixed`, description: t`It can no longer be exploited.` },
              {
                value: 'NOT_FIXED',
                label: t`Not fixed`,
                description: t`It still works, or the fix can be bypassed.`,
              },
            ]}
          />
        )}
      </Field>
      <Field form={form} name="message">
        {(field) => <MessageField {...field} label={t`Message to the team (optional)`} />}
      </Field>
    </StepDialog>
  );
}
