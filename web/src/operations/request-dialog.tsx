import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { operationRequestRules, type OperationKind } from '@parley/schema';
import { TextArea, toast } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { kindNames } from './operation-names';
import { refreshRequests } from './request-card';
import { OperationRequestSendDocument } from './requests.gen';

interface Props {
  organizationId: string;
  kind: OperationKind;
  onClose: () => void;
}

export function RequestDialog({ organizationId, kind, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(operationRequestRules, { kind, message: '' });
  const [send] = useMutation(OperationRequestSendDocument, refreshRequests);

  const submit = form.submit(async (input) => {
    await send({ variables: { organizationId, input } });
    toast('success', t`The request is sent.`);
    onClose();
  });

  return (
    <FormDialog
      title={t(kindNames[kind])}
      form={form}
      action={t`Send the request`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field form={form} name="message">
        {(field) => (
          <TextArea
            {...field}
            label={t`What you have in mind`}
            description={t`Its aim, dates and budget. The platform’s admins answer on this page and by e-mail.`}
          />
        )}
      </Field>
    </FormDialog>
  );
}
