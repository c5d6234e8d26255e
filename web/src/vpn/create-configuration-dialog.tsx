import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { vpnConfigurationRules } from '@parley/schema';
import { TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { VpnConfigurationsPageDocument } from './configurations-page.gen';
import { VpnConfigurationCreateDocument } from './create-configuration-dialog.gen';
import type { VpnFile } from './download-dialog';

interface Props {
  onCreated: (file: VpnFile) => void;
  onClose: () => void;
}

export function CreateConfigurationDialog({ onCreated, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(vpnConfigurationRules, { label: '' });
  const [create] = useMutation(VpnConfigurationCreateDocument, {
    fetchPolicy: 'no-cache',
    refetchQueries: [VpnConfigurationsPageDocument],
  });

  const submit = form.submit(async (variables) => {
    const { data } = await create({ variables });
    onClose();
    onCreated(data.vpnConfigurationCreate.file);
  });

  return (
    <FormDialog
      title={t`New VPN configuration`}
      form={form}
      action={t`Create the configuration`}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field form={form} name="label">
        {(field) => (
          <TextField
            {...field}
            label={t`Label`}
            description={t`Name the device that it is for. It lasts a year, and you can download it only once.`}
            autoComplete="off"
            autoFocus
          />
        )}
      </Field>
    </FormDialog>
  );
}
