import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { apiKeyRules, apiScopes } from '@parley/schema';
import { CheckboxGroup, Select, TextField } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { ApiKeysPageDocument } from './api-keys-page.gen';
import { ApiKeyCreateDocument } from './create-key-dialog.gen';
import { scopes } from './scopes';

const lifetimes = ['7', '30', '90', '365'];
const rules = z.extend(apiKeyRules, { lifetime: z.string() });

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

interface Props {
  onCreated: (token: string) => void;
  onClose: () => void;
}

export function CreateKeyDialog({ onCreated, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(rules, { name: '', redirectUrl: '', scopes: [], lifetime: '90' });
  const [create] = useMutation(ApiKeyCreateDocument, {
    fetchPolicy: 'no-cache',
    refetchQueries: [ApiKeysPageDocument],
  });

  const submit = form.submit(async ({ lifetime, ...key }) => {
    const expiresAt = lifetime === 'never' ? null : inDays(Number(lifetime));
    const { data } = await create({ variables: { input: { ...key, expiresAt } } });
    onClose();
    onCreated(data.apiKeyCreate.accessToken);
  });

  return (
    <FormDialog
      title={t`New API key`}
      form={form}
      action={t`Create the key`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field form={form} name="name">
        {(field) => <TextField {...field} label={t`Name`} autoComplete="off" autoFocus />}
      </Field>
      <Field form={form} name="scopes" messages={{ TOO_FEW: t`Choose at least one scope.` }}>
        {(field) => (
          <CheckboxGroup
            {...field}
            label={t`Allowed scopes`}
            options={apiScopes.map((value) => ({
              value,
              label: t(scopes[value].label),
              description: t(scopes[value].allows),
            }))}
          />
        )}
      </Field>
      <Field form={form} name="lifetime">
        {(field) => (
          <Select
            {...field}
            label={t`Expiry`}
            options={[
              ...lifetimes.map((days) => ({ value: days, label: t`In ${days} days` })),
              { value: 'never', label: t`Never` },
            ]}
          />
        )}
      </Field>
      <Field form={form} name="redirectUrl">
        {(field) => (
          <TextField
            {...field}
            label={t`Redirect URL (optional)`}
            description={t`A note of where the application lives. Parley never calls it.`}
            inputMode="url"
          />
        )}
      </Field>
    </FormDialog>
  );
}
