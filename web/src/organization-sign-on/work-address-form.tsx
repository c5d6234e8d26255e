import { Trans, useLingui } from '@lingui/react/macro';
import { emailRules } from '@parley/schema';
import { Button, Form, TextField } from '@parley/ui-kit';
import { useState } from 'react';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { startOrganizationSignOn } from './sign-on';

interface Props {
  next: string | undefined;
  startsOpen: boolean;
}

export default function WorkAddressForm({ next, startsOpen }: Props) {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(startsOpen);
  const form = useForm(emailRules, { email: '' });
  const send = form.submit(({ email }) => startOrganizationSignOn({ next, email }));

  if (!isOpen) {
    return (
      <Button icon="organization" onPress={() => setOpen(true)}>
        <Trans>Sign in with single sign-on</Trans>
      </Button>
    );
  }
  return (
    <Form
      label={t`Single sign-on`}
      onSubmit={send}
      error={form.error}
      actions={
        <Button type="submit" icon="external" isPending={form.isSubmitting}>
          <Trans>Continue to your provider</Trans>
        </Button>
      }
    >
      <Field
        form={form}
        name="email"
        messages={{
          NO_SINGLE_SIGN_ON: t`This domain has no single sign-on. Use your password, or get one with “Forgot your password?”.`,
        }}
      >
        {(field) => (
          <TextField
            {...field}
            label={t`Work address`}
            type="email"
            autoComplete="email"
            autoFocus
          />
        )}
      </Field>
    </Form>
  );
}
