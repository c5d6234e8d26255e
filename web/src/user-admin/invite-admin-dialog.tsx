import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { emailRules } from '@parley/schema';
import { Button, Dialog, Inline, Text, TextField } from '@parley/ui-kit';
import { useState } from 'react';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { LinkSent } from '../security/link-sent';
import { AdminInviteDocument } from './invite-admin-dialog.gen';

export function InviteAdminDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const [invite] = useMutation(AdminInviteDocument);
  const form = useForm(emailRules, { email: '' });
  const [sentTo, setSentTo] = useState<string>();

  const send = form.submit(async (variables) => {
    await invite({ variables });
    setSentTo(variables.email);
  });

  if (sentTo) {
    return (
      <Dialog title={t`Invite an admin`} onClose={onClose}>
        <LinkSent email={sentTo}>
          <Trans>They appear in this list once they have created their account.</Trans>
        </LinkSent>
        <Inline justify="end">
          <Button onPress={onClose}>
            <Trans>Done</Trans>
          </Button>
        </Inline>
      </Dialog>
    );
  }

  return (
    <FormDialog
      title={t`Invite an admin`}
      form={form}
      action={t`Send the invitation`}
      onSubmit={send}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        <Trans>
          An admin can act on every organization and every account, yours included. They get a link
          with which to create a new account, and any invitation that you sent before stops working.
        </Trans>
      </Text>
      <Field form={form} name="email">
        {(field) => (
          <TextField
            {...field}
            label={t`E-mail address`}
            type="email"
            autoComplete="off"
            autoFocus
          />
        )}
      </Field>
    </FormDialog>
  );
}
