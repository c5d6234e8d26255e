import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { identityRefusalReasons, identityRefusalRules } from '@parley/schema';
import { CheckboxGroup, Text, TextArea, toast } from '@parley/ui-kit';
import { ActionDialog } from '../../forms/action-dialog';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { optionsOf } from '../../forms/options-of';
import { useForm } from '../../forms/use-form';
import { reasonNames } from './check-names';
import { IdentityQueueRefuseDocument, IdentityQueueValidateDocument } from './decision-dialogs.gen';
import { IdentityQueueDocument } from './identities-page.gen';

interface Props {
  id: string;
  username: string;
  onClose: () => void;
}

const refreshQueue = { refetchQueries: [IdentityQueueDocument] };

export function ValidateDialog({ id, username, onClose }: Props) {
  const { t } = useLingui();
  const [validate] = useMutation(IdentityQueueValidateDocument, refreshQueue);
  return (
    <ActionDialog
      title={t`Validate the identity of ${username}?`}
      confirmLabel={t`Validate the identity`}
      onConfirm={async () => {
        await validate({ variables: { id } });
        toast('success', t`The identity of ${username} is verified.`);
      }}
      onClose={onClose}
    >
      {t`Their status becomes regular, so they can be paid. They are told by e-mail, and the files are deleted.`}
    </ActionDialog>
  );
}

export function RefuseDialog({ id, username, onClose }: Props) {
  const { t } = useLingui();
  const [refuse] = useMutation(IdentityQueueRefuseDocument, refreshQueue);
  const form = useForm(identityRefusalRules, { reasons: [], note: '' });

  const send = form.submit(async (refusal) => {
    await refuse({ variables: { id, ...refusal } });
    toast('success', t`The proof is refused.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Refuse the proof of ${username}?`}
      form={form}
      action={t`Refuse the proof`}
      variant="danger"
      onSubmit={send}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        {t`They can read your reasons and send another proof. These files are deleted.`}
      </Text>
      <Field form={form} name="reasons">
        {(field) => (
          <CheckboxGroup
            {...field}
            label={t`What is wrong with it`}
            options={optionsOf(identityRefusalReasons, reasonNames)}
          />
        )}
      </Field>
      <Field form={form} name="note">
        {(field) => (
          <TextArea
            {...field}
            label={t`Note to the researcher`}
            description={t`Optional, unless you tick “Another reason”.`}
          />
        )}
      </Field>
    </FormDialog>
  );
}
