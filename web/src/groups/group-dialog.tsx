import { useLingui } from '@lingui/react/macro';
import { groupAccessModes, groupRules, type GroupAccessMode } from '@parley/schema';
import { ChoiceGroup, TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { accessModes } from './group-names';

interface Group {
  name: string;
  accessMode: GroupAccessMode;
}

interface Props {
  title: string;
  action: string;
  group: Group;
  onSave: (group: Group) => Promise<unknown>;
  onClose: () => void;
}

export function GroupDialog({ title, action, group, onSave, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(groupRules, { name: group.name, accessMode: group.accessMode });
  const save = form.submit(async (values) => {
    await onSave(values);
    onClose();
  });
  const options = groupAccessModes.map((value) => ({
    value,
    label: t(accessModes[value].label),
    description: t(accessModes[value].summary),
  }));

  return (
    <FormDialog title={title} form={form} action={action} onSubmit={save} onClose={onClose}>
      <Field form={form} name="name" messages={{ TAKEN: t`Another group has this name.` }}>
        {(field) => <TextField {...field} label={t`Name`} />}
      </Field>
      <Field form={form} name="accessMode">
        {(field) => <ChoiceGroup {...field} label={t`Access`} options={options} />}
      </Field>
    </FormDialog>
  );
}
