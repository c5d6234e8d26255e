import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { acceptReasons, messageRules } from '@parley/schema';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { oneOf } from '../../forms/one-of';
import { useForm } from '../../forms/use-form';
import { MessageField } from '../actions/message-field';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { ReportAcceptDocument } from './accept-dialog.gen';
import { VerdictField } from './verdict-field';

const rules = z.extend(messageRules, { reason: oneOf(acceptReasons) });

export function AcceptDialog({ id, onClose }: ReportDialogProps) {
  const { t } = useLingui();
  const [accept] = useMutation(ReportAcceptDocument, refreshReport);
  const form = useForm(rules, { reason: '', message: '' });

  return (
    <StepDialog
      title={t`Accept this report`}
      consequence={t`The researcher is told at once. No money moves yet: any reward is a separate step.`}
      action={t`Accept report`}
      done={t`Report accepted.`}
      form={form}
      onConfirm={(values) => accept({ variables: { id, ...values } })}
      onClose={onClose}
    >
      <Field form={form} name="reason">
        {(field) => <VerdictField {...field} reasons={acceptReasons} />}
      </Field>
      <Field form={form} name="message">
        {(field) => <MessageField {...field} reportId={id} />}
      </Field>
    </StepDialog>
  );
}
