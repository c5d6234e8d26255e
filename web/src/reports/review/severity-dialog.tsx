import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { messageRules, optionalCvssVector, required } from '@parley/schema';
import * as z from 'zod/mini';
import { CvssField } from '../../cvss/cvss-field';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { MessageField } from '../actions/message-field';
import { StepDialog, type ReportDialogProps } from '../actions/step-dialog';
import { refreshReport } from '../detail/refresh-report';
import { ReportReviewCvssDocument, SeverityDialogDocument } from './severity-dialog.gen';

const rules = z.extend(messageRules, { vector: required(optionalCvssVector) });

export function SeverityDialog({ id, vector, onClose }: ReportDialogProps & { vector: string }) {
  const { t } = useLingui();
  const { data } = useQuery(SeverityDialogDocument, { variables: { id } });
  const [review] = useMutation(ReportReviewCvssDocument, refreshReport);
  const form = useForm(rules, { vector, message: '' });

  return (
    <StepDialog
      title={t`Review the severity`}
      consequence={t`The researcher sees the change, and their kudos follow it. A reward that was given stays as it is.`}
      action={t`Save the severity`}
      done={t`Severity saved.`}
      size="wide"
      form={form}
      onConfirm={(values) => review({ variables: { id, ...values } })}
      onClose={onClose}
    >
      <Field form={form} name="vector">
        {(field) => (
          <CvssField {...field} label={t`CVSS vector`} rewards={data?.report?.rewardTable} />
        )}
      </Field>
      <Field form={form} name="message">
        {(field) => <MessageField {...field} />}
      </Field>
    </StepDialog>
  );
}
