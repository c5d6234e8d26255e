import { useLingui } from '@lingui/react/macro';
import { emailRules } from '@parley/schema';
import { TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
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
    <FormCard
      label={label}
      form={form}
      action={t`Send the link`}
      onSubmit={form.submit((values) => onSend(values.email))}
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
    </FormCard>
  );
}
