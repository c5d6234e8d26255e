import { useLingui } from '@lingui/react/macro';
import { emailRules } from '@parley/schema';
import { Button, Card, Form, TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';

interface Props {
  label: string;
  email: string;
  onSend: (email: string) => Promise<unknown>;
}

/** Asks where to mail a link. */
export function AddressForm({ label, email, onSend }: Props) {
  const { t } = useLingui();
  const form = useForm(emailRules, { email });
  return (
    <Card padding="roomy">
      <Form
        label={label}
        onSubmit={form.submit((values) => onSend(values.email))}
        error={form.error}
        actions={
          <Button type="submit" variant="primary" isPending={form.isSubmitting}>
            {t`Send the link`}
          </Button>
        }
      >
        <Field form={form} name="email" messages={{ REQUIRED: t`Enter your e-mail address.` }}>
          {(field) => (
            <TextField
              {...field}
              label={t`E-mail address`}
              type="email"
              autoComplete="email"
              autoFocus
            />
          )}
        </Field>
      </Form>
    </Card>
  );
}
