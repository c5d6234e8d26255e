import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { acceptReasons, rejectReasons, type Rules } from '@parley/schema';
import { ChoiceGroup, Text, toast } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { useForm } from '../../forms/use-form';
import { refreshReport } from '../detail/refresh-report';
import { verdicts } from '../verdicts';
import { ReportAcceptDocument, ReportRejectDocument } from './verdict-dialogs.gen';

interface Props {
  id: string;
  onClose: () => void;
}

export function AcceptDialog({ id, onClose }: Props) {
  const { t } = useLingui();
  const [accept] = useMutation(ReportAcceptDocument, refreshReport);
  return (
    <VerdictDialog
      title={t`Accept this report`}
      consequence={t`The researcher is told at once. No money moves yet: any reward is a separate step.`}
      reasons={acceptReasons}
      confirmation={{ label: t`Accept report`, variant: 'primary', done: t`Report accepted.` }}
      onConfirm={(reason) => accept({ variables: { id, reason } })}
      onClose={onClose}
    />
  );
}

export function RejectDialog({ id, onClose }: Props) {
  const { t } = useLingui();
  const [reject] = useMutation(ReportRejectDocument, refreshReport);
  return (
    <VerdictDialog
      title={t`Reject this report`}
      consequence={t`The report is closed with no reward, and the researcher is told why.`}
      reasons={rejectReasons}
      confirmation={{ label: t`Reject report`, variant: 'danger', done: t`Report rejected.` }}
      onConfirm={(reason) => reject({ variables: { id, reason } })}
      onClose={onClose}
    />
  );
}

interface VerdictDialogProps<Reason> {
  title: string;
  consequence: string;
  reasons: readonly Reason[];
  confirmation: { label: string; variant: 'primary' | 'danger'; done: string };
  onConfirm: (reason: Reason) => Promise<unknown>;
  onClose: () => void;
}

function VerdictDialog<Reason extends keyof typeof verdicts>({
  title,
  consequence,
  reasons,
  confirmation,
  onConfirm,
  onClose,
}: VerdictDialogProps<Reason>) {
  const { t } = useLingui();
  const rules: Rules<{ reason: Reason }, { reason: string }> = z.object({
    reason: z.literal(reasons),
  });
  const form = useForm(rules, { reason: '' });

  const confirm = form.submit(async ({ reason }) => {
    await onConfirm(reason);
    toast('success', confirmation.done);
    onClose();
  });

  return (
    <FormDialog
      title={title}
      form={form}
      action={confirmation.label}
      variant={confirmation.variant}
      onSubmit={confirm}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        {consequence}
      </Text>
      <Field form={form} name="reason" messages={{ INVALID: t`Choose a reason.` }}>
        {(field) => (
          <ChoiceGroup
            {...field}
            label={t`Reason`}
            options={reasons.map((value) => ({
              value,
              label: t(verdicts[value].label),
              description: t(verdicts[value].meaning),
            }))}
          />
        )}
      </Field>
    </FormDialog>
  );
}
