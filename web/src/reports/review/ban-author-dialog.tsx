import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { banRules } from '@parley/schema';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { StepDialog } from '../actions/step-dialog';
import { BanReportAuthorDocument } from './ban-author-dialog.gen';
import { BanDaysField, BanReasonField } from '../../program-triage/ban-fields';

interface Props {
  programId: string;
  author: { id: string; username: string };
  onClose: () => void;
}

export function BanAuthorDialog({ programId, author: { id: userId, username }, onClose }: Props) {
  const { t } = useLingui();
  const [ban] = useMutation(BanReportAuthorDocument);
  const form = useForm(banRules, { reason: '', days: 30 });

  return (
    <StepDialog
      title={t`Ban ${username} from this program?`}
      consequence={t`They can no longer submit to it, and their earlier reports go on. This replaces any earlier ban, and can be lifted in the program’s settings.`}
      action={t`Ban the researcher`}
      variant="danger"
      done={t`${username} is banned.`}
      form={form}
      onConfirm={(input) => ban({ variables: { programId, userId, input } })}
      onClose={onClose}
    >
      <Field form={form} name="reason">
        {(field) => <BanReasonField {...field} />}
      </Field>
      <Field form={form} name="days">
        {(field) => <BanDaysField {...field} />}
      </Field>
    </StepDialog>
  );
}
